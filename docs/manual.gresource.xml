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
    <file>ru/README.md</file>
    <file>ru/dice-page.md</file>
    <file>ru/dice.md</file>
    <file>ru/fair.md</file>
    <file>ru/game.md</file>
    <file>ru/judge.md</file>
    <file>ru/nardy-page.md</file>
    <file>ru/nardy.md</file>
    <file>ru/rps.md</file>
    <file>ru/window.md</file>
    <file>window.md</file>
  </gresource>
</gresources>
