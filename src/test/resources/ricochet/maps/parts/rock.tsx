<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="rock" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="6" columns="3">
 <image source="rock.png" width="54" height="36"/>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties><property name="oneWay" type="bool" value="true"/></properties>
 </tile>
 <tile id="3" type="Spikes">
  <properties>
   <property name="channel" value="hurt"/>
   <property name="damage" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="4">
  <animation><frame tileid="0" duration="100"/><frame tileid="5" duration="400"/></animation>
 </tile>
</tileset>
