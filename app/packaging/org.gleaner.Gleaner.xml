<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gleaner-project">
    <comment>Gleaner project</comment>
    <comment xml:lang="de">Gleaner-Projekt</comment>
    <comment xml:lang="es">proyecto de Gleaner</comment>
    <comment xml:lang="zh_CN">Gleaner 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.gleaner.Gleaner"/>
    <glob pattern="*.gleaner"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Glnr"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
