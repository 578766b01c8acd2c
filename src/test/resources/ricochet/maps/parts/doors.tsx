<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="doors" tilewidth="24" tileheight="40" tilecount="1" columns="0" objectalignment="top">
 <tile id="7" type="Door">
  <properties><property name="keys" type="int" value="1"/></properties>
  <image width="24" height="40" source="tree.png"/>
  <objectgroup><object id="1" x="0" y="20" width="12" height="20"/></objectgroup>
 </tile>
</tileset>
