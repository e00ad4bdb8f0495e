<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-zary">
    <comment>Zary question</comment>
    <comment xml:lang="ru">Вопрос программы «Зары»</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.zary.Zary"/>
    <glob pattern="*.zary"/>
    <magic>
      <match type="string" offset="0:3" value="[Zary]"/>
    </magic>
  </mime-type>
</mime-info>
