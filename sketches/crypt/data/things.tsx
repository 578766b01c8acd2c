<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="16" tileheight="32" tilecount="60" columns="6">
 <image source="things.png" width="96" height="320"/>
 <tile id="0" type="Hero"/>
 <tile id="18" type="Skeleton"/>
 <tile id="26" type="Wraith"/>
 <tile id="31" type="Urn"/>
 <tile id="32" type="Crate"/>
 <tile id="33" type="Plate"/>
 <tile id="35" type="Key"/>
 <tile id="39" type="Coin"/>
 <tile id="43" type="Heart"/>
 <tile id="45" type="Crown"/>
 <tile id="49" type="Torch"/>
 <tile id="53" type="Brazier"/>
</tileset>
