<?xml version="1.0" encoding="UTF-8"?>
<daten>
  <angaben><name>Hesindian</name></angaben>
  <eigenschaften>
    <mut><akt>13</akt></mut>
    <klugheit><akt>15</akt></klugheit>
    <intuition><akt>14</akt></intuition>
    <charisma><akt>12</akt></charisma>
    <fingerfertigkeit><akt>11</akt></fingerfertigkeit>
    <gewandtheit><akt>10</akt></gewandtheit>
    <konstitution><akt>11</akt></konstitution>
    <koerperkraft><akt>9</akt></koerperkraft>
  </eigenschaften>
  <talente>
    <talent><name>Stäbe</name><wert>5</wert><probe>GE/GE/KK</probe><bereich>Kampf</bereich></talent>
    <talent><name>Sinnenschärfe</name><wert>6</wert><probe>KL/IN/IN</probe><bereich>Körperlich</bereich></talent>
    <talent><name>Überreden</name><wert>3</wert><probe>MU/IN/CH</probe><bereich>Gesellschaft</bereich></talent>
    <talent><name>Magiekunde</name><wert>11</wert><probe>KL/KL/IN</probe><bereich>Wissen</bereich></talent>
  </talente>
  <zauber>
    <zauber><name>Attributo</name><wert>4</wert><probe>KL/CH/**</probe><bereich>Zauber</bereich></zauber>
    <zauber><name>Balsam Salabunde</name><wert>9</wert><probe>KL/IN/CH</probe><bereich>Zauber</bereich></zauber>
    <zauber><name>Balsam Salabunde</name><wert>2</wert><probe>KL/IN/CH</probe><bereich>Zauber</bereich></zauber>
    <zauber><name>Odem Arcanum</name><wert>7</wert><probe>KL/IN/IN</probe><bereich>Zauber</bereich></zauber>
  </zauber>
</daten>
