<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="32" tileheight="48" tilecount="5" columns="5">
 <image source="props.png" width="160" height="48"/>
 <tile id="0">
  <properties>
   <property name="channel" value="prop"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="9" y="36" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="channel" value="prop"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="9" y="36" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="channel" value="prop"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="39" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="channel" value="prop"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="33" width="28" height="13"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="channel" value="prop"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="9" y="36" width="14" height="10"/>
  </objectgroup>
 </tile>
</tileset>
