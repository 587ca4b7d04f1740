<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.puzzlewright.Puzzlewright</id>
  <name>Puzzlewright</name>
  <summary>Design Sokoban, jigsaw and tile-swap puzzles</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Paint Sokoban maps while a solver checks each edit, turn photos into jigsaws and tile-swap puzzles,
      and play-test them in the same window.
    </p>
    <p>Share a pack as one web page, print it, or play it in the standalone player.</p>
  </description>
  <launchable type="desktop-id">puzzlewright.desktop</launchable>
  <provides>
    <binary>puzzlewright</binary>
    <binary>puzzlewright-player</binary>
    <binary>puzzlewright-cli</binary>
    <mediatype>application/x-puzzlewright-pack</mediatype>
    <mediatype>application/x-puzzlewright-published</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
