<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/zary/Zary/docs">
    <file>README.md</file>
    <file>architecture.md</file>
    <file>cli.md</file>
    <file>dice-page.md</file>
    <file>dice.md</file>
    <file>fair.md</file>
    <file>game.md</file>
    <file>judge.md</file>
    <file>nardy-page.md</file>
    <file>nardy.md</file>
    <file>performance.md</file>
    <file>rps.md</file>
    <file>ru.md</file>
    <file>ru/README.md</file>
    <file>window.md</file>
  </gresource>
</gresources>
