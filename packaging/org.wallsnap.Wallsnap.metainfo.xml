<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wallsnap.Wallsnap</id>
  <name>Wallsnap</name>
  <summary>Level editor with a live collision sandbox</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Paint the walls and art of a 2D tile game, size its characters, and press one key to play. Wallsnap shows the
      hero's corner probes and every wall snap, says whether the level can be won, and saves ordinary TMX.
    </p>
  </description>
  <launchable type="desktop-id">org.wallsnap.Wallsnap.desktop</launchable>
  <provides>
    <binary>wallsnap</binary>
    <mediatype>application/x-tiled-tmx</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
