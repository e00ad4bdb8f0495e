<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.zary.Zary" path="/org/zary/Zary/">
    <key name="language" type="s">
      <choices>
        <choice value="system"/>
        <choice value="en"/>
        <choice value="ru"/>
      </choices>
      <default>'system'</default>
      <summary>Interface language</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
  </schema>
</schemalist>
