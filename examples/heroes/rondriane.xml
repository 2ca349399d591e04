<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<helden Version="5.5.3">
  <held key="1" name="Rondriane von Löwenstein" stand="0">
    <eigenschaften>
      <eigenschaft mod="1" name="Mut" startwert="13" value="14"/>
      <eigenschaft mod="0" name="Klugheit" startwert="11" value="12"/>
      <eigenschaft mod="0" name="Intuition" startwert="11" value="11"/>
      <eigenschaft mod="0" name="Charisma" startwert="13" value="14"/>
      <eigenschaft mod="0" name="Fingerfertigkeit" startwert="9" value="9"/>
      <eigenschaft mod="-1" name="Gewandtheit" startwert="13" value="14"/>
      <eigenschaft mod="0" name="Konstitution" startwert="13" value="13"/>
      <eigenschaft mod="0" name="Körperkraft" startwert="14" value="15"/>
      <eigenschaft mod="0" name="Sozialstatus" startwert="9" value="9"/>
    </eigenschaften>
    <sf>
      <sonderfertigkeit name="Talentspezialisierung Reiten (Pferd)"><talent name="Reiten"/></sonderfertigkeit>
    </sf>
    <talentliste>
      <talent name="Schwerter" probe=" (GE/GE/KK)" value="12"/>
      <talent name="Reiten" probe=" (CH/GE/KK)" value="8"/>
      <talent name="Schleichen" probe=" (MU/IN/GE)" value="-1"/>
      <talent name="Sinnenschärfe" probe=" (KL/IN/IN)" value="5"/>
      <talent name="Überreden" probe=" (MU/IN/CH)" value="4"/>
      <talent name="Überzeugen " probe=" (KL/IN/CH)" value="6"/>
      <talent name="Kriegskunst" probe=" (MU/KL/CH)" value="9"/>
      <talent name="Sprachen kennen Garethi" probe=" (KL/IN/CH)" value="10"/>
    </talentliste>
    <zauberliste/>
  </held>
</helden>
