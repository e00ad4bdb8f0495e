<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/zary/Zary/judge">
    <file>long.weights</file>
    <file>short.weights</file>
  </gresource>
</gresources>
