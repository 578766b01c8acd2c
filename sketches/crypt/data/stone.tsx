<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stone" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="stone.png" width="256" height="128"/>
 <tile id="0">
  <properties>
   <property name="channel" value="prop"/>
  </properties>
  <animation>
   <frame tileid="0" duration="220"/>
   <frame tileid="1" duration="220"/>
   <frame tileid="2" duration="220"/>
   <frame tileid="3" duration="220"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="channel" value="prop"/>
  </properties>
  <animation>
   <frame tileid="4" duration="220"/>
   <frame tileid="5" duration="220"/>
   <frame tileid="6" duration="220"/>
   <frame tileid="7" duration="220"/>
  </animation>
 </tile>
</tileset>
