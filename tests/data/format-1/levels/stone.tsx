<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Stone" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="stone.png" width="128" height="48"/>
 <tile id="4">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="16" height="10"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="6" y="6" width="4" height="4"/>
  </objectgroup>
 </tile>
 <tile id="10" type="patrol">
  <properties>
   <property name="speed" type="float" value="0.75"/>
  </properties>
 </tile>
</tileset>
