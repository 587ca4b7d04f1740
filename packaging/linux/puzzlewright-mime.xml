<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-puzzlewright-pack">
    <comment>Puzzlewright pack</comment>
    <sub-class-of type="application/zip"/>
    <icon name="puzzlewright"/>
    <glob pattern="*.pwpack"/>
  </mime-type>
  <mime-type type="application/x-puzzlewright-published">
    <comment>Puzzlewright puzzles to play</comment>
    <sub-class-of type="application/zip"/>
    <icon name="puzzlewright-player"/>
    <glob pattern="*.pwpub"/>
  </mime-type>
  <mime-type type="text/x-sokoban">
    <comment>Sokoban collection</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
  </mime-type>
  <mime-type type="application/x-sokoban-slc+xml">
    <comment>SLC collection</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
