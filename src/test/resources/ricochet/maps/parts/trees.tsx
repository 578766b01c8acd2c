<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="24" tileheight="40" tilecount="1" columns="1">
 <tileoffset x="-4" y="2"/>
 <image source="tree.png" trans="ff00ff" width="24" height="40"/>
</tileset>
