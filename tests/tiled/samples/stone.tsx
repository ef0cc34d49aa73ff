<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stone" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="stone.png" width="96" height="16"/>
 <tile id="1" type="slope">
  <objectgroup>
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="cloud">
  <properties>
   <property name="weight" type="float" value="0.5"/>
  </properties>
  <objectgroup>
   <object id="1" x="-1" y="0" width="18" height="4"/>
  </objectgroup>
 </tile>
 <tile id="3" type="ladder"/>
 <tile id="4" type="ladder top"/>
 <tile id="5">
  <objectgroup>
   <object id="1" x="6" y="4" width="4" height="12"/>
   <object id="2" type="flame" x="4" y="-4" width="8" height="8">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
</tileset>
