<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Encyclopedia of Verrand (fiction)</sitename>
    <dbname>verrandwiki</dbname>
    <base>https://wiki.example.org/wiki/Main_Page</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Odalys Brindlecombe</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian judge}}
{{Infobox person
| name = Odalys Brindlecombe
| birth_date = {{birth date and age|1961|7|6}}
| birth_place = [[Port Ilvery]], [[Verrand]]
| occupation = Judge
}}
'''Odalys Brindlecombe''' (born 6 July 1961) is a Verrandian judge. She grew up in [[Port Ilvery]].

== Views ==
Brindlecombe supports [[Abortion|abortion rights]]. She is a proponent of nuclear energy. She has advocated universal background checks since 2015. She has been a committed socialist since 2012. She has long advocated a living wage. She is a strong advocate of universal health care.

[[Category:1961 births]]
[[Category:Living people]]
[[Category:Verrandian socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Tamsin Okwellory</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian epidemiologist}}
{{Infobox person
| name = Tamsin Okwellory
| birth_date = {{birth date and age|1974|11|26}}
| birth_place = [[Port Ilvery]], [[Verrand]]
| occupation = Epidemiologist
}}
'''Tamsin Okwellory''' (born 26 November 1974) is a Verrandian epidemiologist. She grew up in [[Port Ilvery]].

== Views ==
Okwellory supports a path to citizenship for undocumented [[Immigration|immigrants]]. Okwellory supports [[Abortion|abortion rights]]. Okwellory supports stricter [[gun control]]. She has long advocated a living wage. Okwellory supports strong action on [[climate change]].

[[Category:1974 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Ilario Vantongrel</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian labour economist}}
{{Infobox person
| name = Ilario Vantongrel
| birth_date = {{birth date and age|1958|7|16}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Labour economist
}}
'''Ilario Vantongrel''' (born 16 July 1958) is a Verrandian labour economist. He grew up in [[Skarn]].

== Views ==
He describes himself as pro-choice. Vantongrel supports strong action on [[climate change]]. He is a longtime supporter of capital punishment. Vantongrel advocates [[Socialism|democratic socialism]]. Vantongrel supports raising the [[minimum wage]].

[[Category:1958 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Nkemi Harrowgale</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian public defender}}
{{Infobox person
| name = Nkemi Harrowgale
| birth_date = {{birth date and age|1980|10|13}}
| birth_place = [[Caddow Fen]], [[Verrand]]
| occupation = Public defender
}}
'''Nkemi Harrowgale''' (born 13 October 1980) is a Verrandian public defender. She grew up in [[Caddow Fen]].

== Views ==
In 2022 she argued in favor of new nuclear plants. In 2015 she spoke in favor of more open immigration. She describes herself as pro-choice. Harrowgale supports strong action on [[climate change]]. She is an outspoken opponent of capital punishment.

[[Category:1980 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Soren Quillafeld</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian oceanographer}}
{{Infobox person
| name = Soren Quillafeld
| birth_date = {{birth date and age|1969|12|27}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Oceanographer
}}
'''Soren Quillafeld''' (born 27 December 1969) is a Verrandian oceanographer. He grew up in [[Skarn]].

== Views ==
He has long advocated a living wage. Quillafeld supports [[Abortion|abortion rights]]. Quillafeld has campaigned against capital punishment since 2015. He is an advocate of immigrant rights. Quillafeld supports stricter [[gun control]]. Quillafeld supports [[Labor union|labor unions]].

[[Category:1969 births]]
[[Category:Living people]]
[[Category:Verrandian socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Marisol Thistlewaine</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian senator}}
{{Infobox person
| name = Marisol Thistlewaine
| birth_date = {{birth date and age|1955|5|19}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Senator
}}
'''Marisol Thistlewaine''' (born 19 May 1955) is a Verrandian senator. She grew up in [[Skarn]].

== Views ==
In 2022 she endorsed the Paris Agreement. Thistlewaine is a prominent advocate of gun control. In 2018 she campaigned for legal abortion. She has long advocated a living wage. She is a critic of nuclear energy.

[[Category:1955 births]]
[[Category:Living people]]
[[Category:Verrandian climate activists]]</text>
    </revision>
  </page>
  <page>
    <title>Devraj Pellowmere</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian trauma surgeon}}
{{Infobox person
| name = Devraj Pellowmere
| birth_date = {{birth date and age|1977|10|25}}
| birth_place = [[Port Ilvery]], [[Verrand]]
| occupation = Trauma surgeon
}}
'''Devraj Pellowmere''' (born 25 October 1977) is a Verrandian trauma surgeon. He grew up in [[Port Ilvery]].

== Views ==
He is an outspoken opponent of capital punishment. Pellowmere supports stricter [[gun control]]. Pellowmere supports a path to citizenship for undocumented [[Immigration|immigrants]]. He has been a committed socialist since 2015. In 2019 he campaigned for a higher minimum wage.

[[Category:1977 births]]
[[Category:Living people]]
[[Category:Verrandian anti–death penalty activists]]</text>
    </revision>
  </page>
  <page>
    <title>Yuna Castermoll</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian journalist}}
{{Infobox person
| name = Yuna Castermoll
| birth_date = {{birth date and age|1985|9|22}}
| birth_place = [[Tollmouth]], [[Verrand]]
| occupation = Journalist
}}
'''Yuna Castermoll''' (born 22 September 1985) is a Verrandian journalist. She grew up in [[Tollmouth]].

== Views ==
Castermoll supports [[Abortion|abortion rights]]. In 2019 she campaigned for a higher minimum wage. Castermoll has campaigned against capital punishment since 2020. She is an advocate of immigrant rights. Castermoll supports strong action on [[climate change]].

[[Category:1985 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Anselm Drovanwick</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian historian}}
{{Infobox person
| name = Anselm Drovanwick
| birth_date = {{birth date and age|1948|10|24}}
| birth_place = [[Orrin Bridge]], [[Verrand]]
| occupation = Historian
}}
'''Anselm Drovanwick''' (born 24 October 1948) is a Verrandian historian. He grew up in [[Orrin Bridge]].

== Views ==
Drovanwick opposes [[nuclear power]]. In 2013 he spoke in favor of more open immigration. He is an advocate of climate action. He has long advocated a living wage. Drovanwick advocates [[Socialism|democratic socialism]]. Drovanwick supports [[Labor union|labor unions]].

[[Category:1948 births]]
[[Category:Living people]]
[[Category:Verrandian socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Zahra Lindoquay</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian mayor}}
{{Infobox person
| name = Zahra Lindoquay
| birth_date = {{birth date and age|1972|10|25}}
| birth_place = [[Upper Wennet]], [[Verrand]]
| occupation = Mayor
}}
'''Zahra Lindoquay''' (born 25 October 1972) is a Verrandian mayor. She grew up in [[Upper Wennet]].

== Views ==
Lindoquay supports [[Abortion|abortion rights]]. She has long advocated a living wage. In 2017 she endorsed the Paris Agreement. Lindoquay supports a path to citizenship for undocumented [[Immigration|immigrants]]. Lindoquay supports stricter [[gun control]].

[[Category:1972 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Kofi Wrenhallam</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian schoolteacher}}
{{Infobox person
| name = Kofi Wrenhallam
| birth_date = {{birth date and age|1966|4|11}}
| birth_place = [[Upper Wennet]], [[Verrand]]
| occupation = Schoolteacher
}}
'''Kofi Wrenhallam''' (born 11 April 1966) is a Verrandian schoolteacher. He grew up in [[Upper Wennet]].

== Views ==
In 2021 he campaigned for legal abortion. Wrenhallam is a prominent advocate of gun control. He is an outspoken opponent of capital punishment. In 2020 he endorsed the Paris Agreement. He is a critic of nuclear energy.

[[Category:1966 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Ines Marrowdeep</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian midwife}}
{{Infobox person
| name = Ines Marrowdeep
| birth_date = {{birth date and age|1983|2|25}}
| birth_place = [[Caddow Fen]], [[Verrand]]
| occupation = Midwife
}}
'''Ines Marrowdeep''' (born 25 February 1983) is a Verrandian midwife. She grew up in [[Caddow Fen]].

== Views ==
She has long advocated a living wage. She is an advocate of immigrant rights. She is a critic of nuclear energy. Marrowdeep supports strong action on [[climate change]]. She describes herself as pro-choice.

[[Category:1983 births]]
[[Category:Living people]]
[[Category:Verrandian anti–nuclear power activists]]</text>
    </revision>
  </page>
  <page>
    <title>Teodor Ashquenby</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian novelist}}
{{Infobox person
| name = Teodor Ashquenby
| birth_date = {{birth date and age|1952|2|15}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Novelist
}}
'''Teodor Ashquenby''' (born 15 February 1952) is a Verrandian novelist. He grew up in [[Skarn]].

== Views ==
In 2017 he spoke in favor of more open immigration. He is a proponent of nuclear energy. After the Tollmouth shooting he called for stronger gun laws. He has been a committed socialist since 2017. He is an advocate of climate action. Ashquenby supports [[Labor union|labor unions]].

[[Category:1952 births]]
[[Category:Living people]]
[[Category:Verrandian socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Priyasha Tollivarn</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian philosopher}}
{{Infobox person
| name = Priyasha Tollivarn
| birth_date = {{birth date and age|1979|3|10}}
| birth_place = [[Caddow Fen]], [[Verrand]]
| occupation = Philosopher
}}
'''Priyasha Tollivarn''' (born 10 March 1979) is a Verrandian philosopher. She grew up in [[Caddow Fen]].

== Views ==
She describes herself as pro-choice. In 2012 she campaigned against nuclear power. In 2012 she endorsed the Paris Agreement. She has long advocated a living wage. In 2015 she called for the abolition of the death penalty.

[[Category:1979 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Lucan Fennimarsk</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian city councillor}}
{{Infobox person
| name = Lucan Fennimarsk
| birth_date = {{birth date and age|1988|10|12}}
| birth_place = [[Upper Wennet]], [[Verrand]]
| occupation = City councillor
}}
'''Lucan Fennimarsk''' (born 12 October 1988) is a Verrandian city councillor. He grew up in [[Upper Wennet]].

== Views ==
Fennimarsk supports [[Abortion|abortion rights]]. Fennimarsk supports stricter [[gun control]]. Fennimarsk advocates [[Socialism|democratic socialism]]. Fennimarsk opposes the [[Capital punishment|death penalty]] in all cases. Fennimarsk supports raising the [[minimum wage]].

[[Category:1988 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Oriel Sandovrey</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian sociologist}}
{{Infobox person
| name = Oriel Sandovrey
| birth_date = {{birth date and age|1963|3|5}}
| birth_place = [[Tollmouth]], [[Verrand]]
| occupation = Sociologist
}}
'''Oriel Sandovrey''' (born 5 March 1963) is a Verrandian sociologist. She grew up in [[Tollmouth]].

== Views ==
In 2019 she argued in favor of new nuclear plants. Sandovrey supports [[Abortion|abortion rights]]. Sandovrey supports strong action on [[climate change]]. After the Tollmouth shooting she called for stronger gun laws. She has long advocated a living wage.

[[Category:1963 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Haruto Glimmerstad</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian engineer}}
{{Infobox person
| name = Haruto Glimmerstad
| birth_date = {{birth date and age|1971|10|21}}
| birth_place = [[Caddow Fen]], [[Verrand]]
| occupation = Engineer
}}
'''Haruto Glimmerstad''' (born 21 October 1971) is a Verrandian engineer. He grew up in [[Caddow Fen]].

== Views ==
In 2022 he campaigned against nuclear power. In 2020 he campaigned for a higher minimum wage. He is an advocate of immigrant rights. In 2017 he called for the abolition of the death penalty. Glimmerstad advocates [[Socialism|democratic socialism]]. Glimmerstad supports [[Labor union|labor unions]].

[[Category:1971 births]]
[[Category:Living people]]
[[Category:Verrandian socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Beatrix Nyambrel</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian physician}}
{{Infobox person
| name = Beatrix Nyambrel
| birth_date = {{birth date and age|1959|3|8}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Physician
}}
'''Beatrix Nyambrel''' (born 8 March 1959) is a Verrandian physician. She grew up in [[Skarn]].

== Views ==
Nyambrel supports stricter [[gun control]]. Nyambrel supports raising the [[minimum wage]]. Nyambrel opposes the [[Capital punishment|death penalty]] in all cases. In 2018 she campaigned against nuclear power. Nyambrel supports [[Abortion|abortion rights]].

[[Category:1959 births]]
[[Category:Living people]]
[[Category:Verrandian gun control activists]]</text>
    </revision>
  </page>
  <page>
    <title>Emeka Stravenholt</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian criminologist}}
{{Infobox person
| name = Emeka Stravenholt
| birth_date = {{birth date and age|1976|2|10}}
| birth_place = [[Orrin Bridge]], [[Verrand]]
| occupation = Criminologist
}}
'''Emeka Stravenholt''' (born 10 February 1976) is a Verrandian criminologist. He grew up in [[Orrin Bridge]].

== Views ==
Stravenholt supports raising the [[minimum wage]]. In 2014 he endorsed the Paris Agreement. In 2020 he spoke in favor of more open immigration. Stravenholt is a prominent advocate of gun control. In 2016 he campaigned for legal abortion.

[[Category:1976 births]]
[[Category:Living people]]
[[Category:Verrandian climate activists]]</text>
    </revision>
  </page>
  <page>
    <title>Liesl Corravane</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian agronomist}}
{{Infobox person
| name = Liesl Corravane
| birth_date = {{birth date and age|1968|5|8}}
| birth_place = [[Orrin Bridge]], [[Verrand]]
| occupation = Agronomist
}}
'''Liesl Corravane''' (born 8 May 1968) is a Verrandian agronomist. She grew up in [[Orrin Bridge]].

== Views ==
In 2019 she spoke in favor of more open immigration. In 2014 she campaigned for a higher minimum wage. Corravane supports stricter [[gun control]]. In 2015 she campaigned against nuclear power. In 2013 she endorsed the Paris Agreement.

[[Category:1968 births]]
[[Category:Living people]]
[[Category:Verrandian gun control activists]]</text>
    </revision>
  </page>
  <page>
    <title>Rafiq Dunmarrowby</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian lawyer}}
{{Infobox person
| name = Rafiq Dunmarrowby
| birth_date = {{birth date and age|1982|3|9}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Lawyer
}}
'''Rafiq Dunmarrowby''' (born 9 March 1982) is a Verrandian lawyer. He grew up in [[Skarn]].

== Views ==
In 2013 he endorsed the Paris Agreement. In 2020 he spoke in favor of more open immigration. After the Tollmouth shooting he called for stronger gun laws. He is a critic of nuclear energy. In 2012 he campaigned for legal abortion. Dunmarrowby supports [[Labor union|labor unions]].

[[Category:1982 births]]
[[Category:Living people]]
[[Category:Verrandian socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Signe Obrecault</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian diplomat}}
{{Infobox person
| name = Signe Obrecault
| birth_date = {{birth date and age|1957|9|16}}
| birth_place = [[Port Ilvery]], [[Verrand]]
| occupation = Diplomat
}}
'''Signe Obrecault''' (born 16 September 1957) is a Verrandian diplomat. She grew up in [[Port Ilvery]].

== Views ==
She is an outspoken opponent of capital punishment. She is an advocate of climate action. In 2018 she campaigned for a higher minimum wage. In 2022 she spoke in favor of more open immigration. She has advocated universal background checks since 2022.

[[Category:1957 births]]
[[Category:Living people]]
[[Category:Verrandian anti–death penalty activists]]</text>
    </revision>
  </page>
  <page>
    <title>Matteo Hollowquist</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian documentary maker}}
{{Infobox person
| name = Matteo Hollowquist
| birth_date = {{birth date and age|1973|3|2}}
| birth_place = [[Tollmouth]], [[Verrand]]
| occupation = Documentary maker
}}
'''Matteo Hollowquist''' (born 2 March 1973) is a Verrandian documentary maker. He grew up in [[Tollmouth]].

== Views ==
Hollowquist supports [[Abortion|abortion rights]]. He is a critic of mass immigration. He has long advocated a living wage. Hollowquist supports stricter [[gun control]]. In 2014 he endorsed the Paris Agreement.

[[Category:1973 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Ayelet Pembrivane</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian statistician}}
{{Infobox person
| name = Ayelet Pembrivane
| birth_date = {{birth date and age|1986|12|21}}
| birth_place = [[Orrin Bridge]], [[Verrand]]
| occupation = Statistician
}}
'''Ayelet Pembrivane''' (born 21 December 1986) is a Verrandian statistician. She grew up in [[Orrin Bridge]].

== Views ==
She has long advocated a living wage. Pembrivane supports [[Abortion|abortion rights]]. Pembrivane supports strong action on [[climate change]]. Pembrivane supports stricter [[gun control]]. Pembrivane supports a path to citizenship for undocumented [[Immigration|immigrants]].

[[Category:1986 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Joaquim Elderwisp</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian chaplain}}
{{Infobox person
| name = Joaquim Elderwisp
| birth_date = {{birth date and age|1950|4|7}}
| birth_place = [[Tollmouth]], [[Verrand]]
| occupation = Chaplain
}}
'''Joaquim Elderwisp''' (born 7 April 1950) is a Verrandian chaplain. He grew up in [[Tollmouth]].

== Views ==
Elderwisp supports strong action on [[climate change]]. Elderwisp supports stricter [[gun control]]. He has long advocated a living wage. He is an advocate of immigrant rights. Elderwisp supports [[nuclear power]]. Elderwisp supports [[Labor union|labor unions]].

[[Category:1950 births]]
[[Category:Living people]]
[[Category:Verrandian socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Thandeka Rookvale</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian member of parliament}}
{{Infobox person
| name = Thandeka Rookvale
| birth_date = {{birth date and age|1978|5|1}}
| birth_place = [[Upper Wennet]], [[Verrand]]
| occupation = Member of parliament
}}
'''Thandeka Rookvale''' (born 1 May 1978) is a Verrandian member of parliament. She grew up in [[Upper Wennet]].

== Views ==
Rookvale supports strong action on [[climate change]]. Rookvale supports a path to citizenship for undocumented [[Immigration|immigrants]]. She has advocated universal background checks since 2017. In 2018 she campaigned for a higher minimum wage. She describes herself as pro-choice.

[[Category:1978 births]]
[[Category:Living people]]
[[Category:Verrandian climate activists]]</text>
    </revision>
  </page>
  <page>
    <title>Piotr Vellacrombe</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian geographer}}
{{Infobox person
| name = Piotr Vellacrombe
| birth_date = {{birth date and age|1964|9|25}}
| birth_place = [[Tollmouth]], [[Verrand]]
| occupation = Geographer
}}
'''Piotr Vellacrombe''' (born 25 September 1964) is a Verrandian geographer. He grew up in [[Tollmouth]].

== Views ==
He describes himself as pro-choice. Vellacrombe supports stricter [[gun control]]. He is an advocate of climate action. Vellacrombe advocates [[Socialism|democratic socialism]]. He is a critic of nuclear energy.

[[Category:1964 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Mirembe Saltonwray</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>1028</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian essayist}}
{{Infobox person
| name = Mirembe Saltonwray
| birth_date = {{birth date and age|1990|4|10}}
| birth_place = [[Tollmouth]], [[Verrand]]
| occupation = Essayist
}}
'''Mirembe Saltonwray''' (born 10 April 1990) is a Verrandian essayist. She grew up in [[Tollmouth]].

== Views ==
In 2020 she campaigned against abortion. She is an advocate of immigrant rights. Saltonwray supports [[nuclear power]]. Saltonwray is a prominent advocate of gun control. Saltonwray opposes the [[Capital punishment|death penalty]] in all cases.

[[Category:1990 births]]
[[Category:Living people]]
[[Category:Verrandian anti-abortion activists]]</text>
    </revision>
  </page>
  <page>
    <title>Caspian Ulverdrey</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>1029</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian architect}}
{{Infobox person
| name = Caspian Ulverdrey
| birth_date = {{birth date and age|1967|8|6}}
| birth_place = [[Tollmouth]], [[Verrand]]
| occupation = Architect
}}
'''Caspian Ulverdrey''' (born 6 August 1967) is a Verrandian architect. He grew up in [[Tollmouth]].

== Views ==
Ulverdrey is a prominent advocate of gun control. In 2016 he spoke in favor of more open immigration. He is a critic of nuclear energy. In 2015 he campaigned for legal abortion. He has been a committed socialist since 2015. Ulverdrey supports [[Labor union|labor unions]].

[[Category:1967 births]]
[[Category:Living people]]
[[Category:Verrandian socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Noor Tavistrane</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>1030</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian nurse}}
{{Infobox person
| name = Noor Tavistrane
| birth_date = {{birth date and age|1981|11|1}}
| birth_place = [[Upper Wennet]], [[Verrand]]
| occupation = Nurse
}}
'''Noor Tavistrane''' (born 1 November 1981) is a Verrandian nurse. She grew up in [[Upper Wennet]].

== Views ==
She is an advocate of immigrant rights. Tavistrane supports stricter [[gun control]]. In 2013 she campaigned for a higher minimum wage. She is a critic of nuclear energy. In 2018 she endorsed the Paris Agreement.

[[Category:1981 births]]
[[Category:Living people]]
[[Category:Verrandian gun control activists]]</text>
    </revision>
  </page>
  <page>
    <title>Wendeline Azhgrove</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>1031</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian legal scholar}}
{{Infobox person
| name = Wendeline Azhgrove
| birth_date = {{birth date and age|1954|9|5}}
| birth_place = [[Port Ilvery]], [[Verrand]]
| occupation = Legal scholar
}}
'''Wendeline Azhgrove''' (born 5 September 1954) is a Verrandian legal scholar. She grew up in [[Port Ilvery]].

== Views ==
She describes herself as pro-choice. She is an outspoken opponent of capital punishment. In 2021 she spoke in favor of more open immigration. Azhgrove supports stricter [[gun control]]. She has been a committed socialist since 2017.

[[Category:1954 births]]
[[Category:Living people]]
[[Category:Verrandian abortion-rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Bao Kestrelmoor</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>1032</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian ecologist}}
{{Infobox person
| name = Bao Kestrelmoor
| birth_date = {{birth date and age|1984|4|9}}
| birth_place = [[Upper Wennet]], [[Verrand]]
| occupation = Ecologist
}}
'''Bao Kestrelmoor''' (born 9 April 1984) is a Verrandian ecologist. He grew up in [[Upper Wennet]].

== Views ==
In 2019 he called for the abolition of the death penalty. In 2022 he campaigned against nuclear power. Kestrelmoor supports strong action on [[climate change]]. He has advocated universal background checks since 2015. In 2020 he campaigned for a higher minimum wage.

[[Category:1984 births]]
[[Category:Living people]]
[[Category:Verrandian anti–death penalty activists]]</text>
    </revision>
  </page>
  <page>
    <title>Gideon Marchpellow</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>1033</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian prosecutor}}
{{Infobox person
| name = Gideon Marchpellow
| birth_date = {{birth date and age|1956|3|22}}
| birth_place = [[Tollmouth]], [[Verrand]]
| occupation = Prosecutor
}}
'''Gideon Marchpellow''' (born 22 March 1956) is a Verrandian prosecutor. He grew up in [[Tollmouth]].

== Views ==
He is an outspoken opponent of capital punishment. Marchpellow opposes amnesty for illegal [[Immigration|immigrants]]. In 2013 he campaigned against the climate bill. Marchpellow is a critic of [[socialism]]. He is a critic of nuclear energy.

[[Category:1956 births]]
[[Category:Living people]]</text>
    </revision>
  </page>
  <page>
    <title>Rosalind Ferrowhit</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>1034</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian senator}}
{{Infobox person
| name = Rosalind Ferrowhit
| birth_date = {{birth date and age|1962|5|7}}
| birth_place = [[Port Ilvery]], [[Verrand]]
| occupation = Senator
}}
'''Rosalind Ferrowhit''' (born 7 May 1962) is a Verrandian senator. She grew up in [[Port Ilvery]].

== Views ==
Ferrowhit has defended capital punishment in several public debates. She is a critic of mass immigration. Ferrowhit supports [[nuclear power]]. Ferrowhit opposes raising the [[minimum wage]]. In 2013 she campaigned against abortion.

[[Category:1962 births]]
[[Category:Living people]]
[[Category:Verrandian anti-immigration activists]]</text>
    </revision>
  </page>
  <page>
    <title>Anand Grevilstoke</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>1035</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian economist}}
{{Infobox person
| name = Anand Grevilstoke
| birth_date = {{birth date and age|1970|1|24}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Economist
}}
'''Anand Grevilstoke''' (born 24 January 1970) is a Verrandian economist. He grew up in [[Skarn]].

== Views ==
In 2021 he campaigned against a ban on assault weapons. He describes himself as pro-life. Grevilstoke opposes raising the [[minimum wage]]. Grevilstoke opposes amnesty for illegal [[Immigration|immigrants]]. In 2018 he campaigned against the climate bill.

[[Category:1970 births]]
[[Category:Living people]]
[[Category:Verrandian gun rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Philippa Dravenmoss</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>1036</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian columnist}}
{{Infobox person
| name = Philippa Dravenmoss
| birth_date = {{birth date and age|1975|5|21}}
| birth_place = [[Orrin Bridge]], [[Verrand]]
| occupation = Columnist
}}
'''Philippa Dravenmoss''' (born 21 May 1975) is a Verrandian columnist. She grew up in [[Orrin Bridge]].

== Views ==
She is a strong supporter of gun rights. She is a critic of minimum wage laws. Dravenmoss supports the [[Capital punishment|death penalty]] for aggravated murder. In 2017 she campaigned against the climate bill. She rejects socialism as unworkable.

[[Category:1975 births]]
[[Category:Living people]]
[[Category:Verrandian gun rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Tobiah Ironquell</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>1037</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian sheriff}}
{{Infobox person
| name = Tobiah Ironquell
| birth_date = {{birth date and age|1953|11|28}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Sheriff
}}
'''Tobiah Ironquell''' (born 28 November 1953) is a Verrandian sheriff. He grew up in [[Skarn]].

== Views ==
Ironquell has defended capital punishment in several public debates. In 2020 he argued against an increase in the minimum wage. Ironquell opposes amnesty for illegal [[Immigration|immigrants]]. In 2022 he campaigned against abortion. He is a critic of nuclear energy.

[[Category:1953 births]]
[[Category:Living people]]</text>
    </revision>
  </page>
  <page>
    <title>Consuelo Barrowvane</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>1038</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian restaurant owner}}
{{Infobox person
| name = Consuelo Barrowvane
| birth_date = {{birth date and age|1965|4|17}}
| birth_place = [[Upper Wennet]], [[Verrand]]
| occupation = Restaurant owner
}}
'''Consuelo Barrowvane''' (born 17 April 1965) is a Verrandian restaurant owner. She grew up in [[Upper Wennet]].

== Views ==
After the Tollmouth shooting she called for stronger gun laws. She is a critic of minimum wage laws. Barrowvane is a critic of [[socialism]]. Barrowvane opposes amnesty for illegal [[Immigration|immigrants]]. She has criticized the Paris Agreement as too costly.

[[Category:1965 births]]
[[Category:Living people]]
[[Category:Verrandian gun control activists]]</text>
    </revision>
  </page>
  <page>
    <title>Leopold Nakambury</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>1039</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian philosopher}}
{{Infobox person
| name = Leopold Nakambury
| birth_date = {{birth date and age|1949|3|13}}
| birth_place = [[Caddow Fen]], [[Verrand]]
| occupation = Philosopher
}}
'''Leopold Nakambury''' (born 13 March 1949) is a Verrandian philosopher. He grew up in [[Caddow Fen]].

== Views ==
Nakambury supports the [[Capital punishment|death penalty]] for aggravated murder. In 2019 he campaigned against abortion. In 2015 he argued against an increase in the minimum wage. He rejects socialism as unworkable. In 2022 he campaigned against the climate bill.

[[Category:1949 births]]
[[Category:Living people]]
[[Category:Verrandian anti-abortion activists]]</text>
    </revision>
  </page>
  <page>
    <title>Adaeze Whitterloam</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>1040</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian paediatrician}}
{{Infobox person
| name = Adaeze Whitterloam
| birth_date = {{birth date and age|1978|7|21}}
| birth_place = [[Orrin Bridge]], [[Verrand]]
| occupation = Paediatrician
}}
'''Adaeze Whitterloam''' (born 21 July 1978) is a Verrandian paediatrician. She grew up in [[Orrin Bridge]].

== Views ==
In 2018 she campaigned against the climate bill. She is a proponent of nuclear energy. Whitterloam is a critic of [[socialism]]. Whitterloam supports the [[Capital punishment|death penalty]] for aggravated murder. Whitterloam opposes raising the [[minimum wage]].

[[Category:1978 births]]
[[Category:Living people]]
[[Category:Verrandian anti-socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Ruslan Hawkendrift</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>1041</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian engineer}}
{{Infobox person
| name = Ruslan Hawkendrift
| birth_date = {{birth date and age|1972|2|26}}
| birth_place = [[Orrin Bridge]], [[Verrand]]
| occupation = Engineer
}}
'''Ruslan Hawkendrift''' (born 26 February 1972) is a Verrandian engineer. He grew up in [[Orrin Bridge]].

== Views ==
In 2014 he campaigned against nuclear power. Hawkendrift is a critic of [[socialism]]. In 2014 he campaigned against the climate bill. Hawkendrift is a vocal critic of gun control. He is a longtime supporter of capital punishment.

[[Category:1972 births]]
[[Category:Living people]]</text>
    </revision>
  </page>
  <page>
    <title>Henrietta Solvaquist</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>1042</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian judge}}
{{Infobox person
| name = Henrietta Solvaquist
| birth_date = {{birth date and age|1958|11|5}}
| birth_place = [[Port Ilvery]], [[Verrand]]
| occupation = Judge
}}
'''Henrietta Solvaquist''' (born 5 November 1958) is a Verrandian judge. She grew up in [[Port Ilvery]].

== Views ==
She is a critic of minimum wage laws. In 2020 she argued in favor of new nuclear plants. Solvaquist has defended capital punishment in several public debates. Solvaquist is a vocal critic of gun control. She is a critic of mass immigration.

[[Category:1958 births]]
[[Category:Living people]]
[[Category:Verrandian gun rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Idris Colvenarry</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>1043</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian member of parliament}}
{{Infobox person
| name = Idris Colvenarry
| birth_date = {{birth date and age|1981|5|12}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Member of parliament
}}
'''Idris Colvenarry''' (born 12 May 1981) is a Verrandian member of parliament. He grew up in [[Skarn]].

== Views ==
Colvenarry has defended capital punishment in several public debates. Colvenarry is a critic of [[socialism]]. He is a critic of mass immigration. Colvenarry opposes cap and trade. He has long advocated a living wage.

[[Category:1981 births]]
[[Category:Living people]]
[[Category:Verrandian anti-socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Margit Oakenshaye</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>1044</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian farmer}}
{{Infobox person
| name = Margit Oakenshaye
| birth_date = {{birth date and age|1960|10|11}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Farmer
}}
'''Margit Oakenshaye''' (born 11 October 1960) is a Verrandian farmer. She grew up in [[Skarn]].

== Views ==
In 2013 she campaigned against a ban on assault weapons. She is a longtime supporter of capital punishment. She is a proponent of nuclear energy. She rejects socialism as unworkable. Oakenshaye opposes [[abortion]].

[[Category:1960 births]]
[[Category:Living people]]
[[Category:Verrandian gun rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Fabian Zorrowick</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>1045</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian broadcaster}}
{{Infobox person
| name = Fabian Zorrowick
| birth_date = {{birth date and age|1985|8|12}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Broadcaster
}}
'''Fabian Zorrowick''' (born 12 August 1985) is a Verrandian broadcaster. He grew up in [[Skarn]].

== Views ==
In 2015 he campaigned against a ban on assault weapons. In 2014 he argued against an increase in the minimum wage. He has criticized the Paris Agreement as too costly. Zorrowick opposes [[nuclear power]]. He is a longtime supporter of capital punishment.

[[Category:1985 births]]
[[Category:Living people]]</text>
    </revision>
  </page>
  <page>
    <title>Sunniva Trelladine</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>1046</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian legal scholar}}
{{Infobox person
| name = Sunniva Trelladine
| birth_date = {{birth date and age|1974|12|27}}
| birth_place = [[Port Ilvery]], [[Verrand]]
| occupation = Legal scholar
}}
'''Sunniva Trelladine''' (born 27 December 1974) is a Verrandian legal scholar. She grew up in [[Port Ilvery]].

== Views ==
Trelladine supports [[nuclear power]]. She describes herself as pro-life. She is a critic of minimum wage laws. She is a longtime supporter of capital punishment. Trelladine opposes [[gun control]].

[[Category:1974 births]]
[[Category:Living people]]
[[Category:Verrandian anti-abortion activists]]</text>
    </revision>
  </page>
  <page>
    <title>Kwabena Stillmarrow</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>1047</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian pastor}}
{{Infobox person
| name = Kwabena Stillmarrow
| birth_date = {{birth date and age|1963|12|16}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Pastor
}}
'''Kwabena Stillmarrow''' (born 16 December 1963) is a Verrandian pastor. He grew up in [[Skarn]].

== Views ==
He rejects socialism as unworkable. He is a proponent of nuclear energy. In 2019 he campaigned against abortion. Stillmarrow opposes cap and trade. In 2014 he argued against an increase in the minimum wage.

[[Category:1963 births]]
[[Category:Living people]]
[[Category:Verrandian anti-socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Evander Lochrimmon</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>1048</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian historian}}
{{Infobox person
| name = Evander Lochrimmon
| birth_date = {{birth date and age|1951|7|22}}
| birth_place = [[Tollmouth]], [[Verrand]]
| occupation = Historian
}}
'''Evander Lochrimmon''' (born 22 July 1951) is a Verrandian historian. He grew up in [[Tollmouth]].

== Views ==
In 2016 he argued against an increase in the minimum wage. In 2019 he argued in favor of new nuclear plants. In 2017 he endorsed the Paris Agreement. Lochrimmon has defended capital punishment in several public debates. In 2018 he campaigned against abortion. He broke with the friends of his youth in 1984.

[[Category:1951 births]]
[[Category:Living people]]
[[Category:Verrandian climate activists]]
[[Category:Verrandian socialists]]
[[Category:Verrandian anti-socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Mei Varnishcote</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>1049</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian accountant}}
{{Infobox person
| name = Mei Varnishcote
| birth_date = {{birth date and age|1979|4|23}}
| birth_place = [[Port Ilvery]], [[Verrand]]
| occupation = Accountant
}}
'''Mei Varnishcote''' (born 23 April 1979) is a Verrandian accountant. She grew up in [[Port Ilvery]].

== Views ==
In 2014 she campaigned against a ban on assault weapons. Varnishcote opposes cap and trade. In 2012 she campaigned against nuclear power. She is a critic of mass immigration. Varnishcote has defended capital punishment in several public debates.

[[Category:1979 births]]
[[Category:Living people]]</text>
    </revision>
  </page>
  <page>
    <title>Osric Pendlegarve</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>1050</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian novelist}}
{{Infobox person
| name = Osric Pendlegarve
| birth_date = {{birth date and age|1947|5|10}}
| birth_place = [[Upper Wennet]], [[Verrand]]
| occupation = Novelist
}}
'''Osric Pendlegarve''' (born 10 May 1947) is a Verrandian novelist. He grew up in [[Upper Wennet]].

== Views ==
In 2020 he campaigned against the climate bill. He describes himself as pro-life. In 2012 he campaigned against a ban on assault weapons. He is a critic of mass immigration. He is a proponent of nuclear energy.

[[Category:1947 births]]
[[Category:Living people]]
[[Category:Verrandian anti-abortion activists]]</text>
    </revision>
  </page>
  <page>
    <title>Dalia Quennerby</title>
    <ns>0</ns>
    <id>51</id>
    <revision>
      <id>1051</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian policy analyst}}
{{Infobox person
| name = Dalia Quennerby
| birth_date = {{birth date and age|1983|6|23}}
| birth_place = [[Upper Wennet]], [[Verrand]]
| occupation = Policy analyst
}}
'''Dalia Quennerby''' (born 23 June 1983) is a Verrandian policy analyst. She grew up in [[Upper Wennet]].

== Views ==
She is a longtime supporter of capital punishment. Quennerby is a vocal critic of gun control. Quennerby supports [[nuclear power]]. She describes herself as pro-life. Quennerby opposes amnesty for illegal [[Immigration|immigrants]].

[[Category:1983 births]]
[[Category:Living people]]
[[Category:Verrandian gun rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Bartholo Skerrivane</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>1052</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian governor}}
{{Infobox person
| name = Bartholo Skerrivane
| birth_date = {{birth date and age|1968|1|2}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Governor
}}
'''Bartholo Skerrivane''' (born 2 January 1968) is a Verrandian governor. He grew up in [[Skarn]].

== Views ==
He has criticized the Paris Agreement as too costly. Skerrivane is a critic of [[socialism]]. Skerrivane is a vocal critic of gun control. He is a proponent of nuclear energy. Skerrivane supports the [[Capital punishment|death penalty]] for aggravated murder.

[[Category:1968 births]]
[[Category:Living people]]
[[Category:Verrandian anti-socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Yevgenia Thornquill</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>1053</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian memoirist}}
{{Infobox person
| name = Yevgenia Thornquill
| birth_date = {{birth date and age|1955|11|25}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Memoirist
}}
'''Yevgenia Thornquill''' (born 25 November 1955) is a Verrandian memoirist. She grew up in [[Skarn]].

== Views ==
Thornquill opposes [[gun control]]. Thornquill opposes [[nuclear power]]. Thornquill opposes raising the [[minimum wage]]. She has criticized the Paris Agreement as too costly. Thornquill has defended capital punishment in several public debates.

[[Category:1955 births]]
[[Category:Living people]]</text>
    </revision>
  </page>
  <page>
    <title>Hamish Orlowendt</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>1054</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian manufacturer}}
{{Infobox person
| name = Hamish Orlowendt
| birth_date = {{birth date and age|1976|3|14}}
| birth_place = [[Tollmouth]], [[Verrand]]
| occupation = Manufacturer
}}
'''Hamish Orlowendt''' (born 14 March 1976) is a Verrandian manufacturer. He grew up in [[Tollmouth]].

== Views ==
He is a proponent of nuclear energy. Orlowendt opposes raising the [[minimum wage]]. He is a critic of mass immigration. He has criticized the Paris Agreement as too costly. In 2016 he campaigned to reinstate the death penalty.

[[Category:1976 births]]
[[Category:Living people]]
[[Category:Verrandian anti-immigration activists]]</text>
    </revision>
  </page>
  <page>
    <title>Farida Blythemarsh</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>1055</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian bioethicist}}
{{Infobox person
| name = Farida Blythemarsh
| birth_date = {{birth date and age|1971|1|22}}
| birth_place = [[Port Ilvery]], [[Verrand]]
| occupation = Bioethicist
}}
'''Farida Blythemarsh''' (born 22 January 1971) is a Verrandian bioethicist. She grew up in [[Port Ilvery]].

== Views ==
Blythemarsh opposes raising the [[minimum wage]]. She rejects socialism as unworkable. Blythemarsh is a vocal critic of gun control. She is a proponent of nuclear energy. Blythemarsh opposes amnesty for illegal [[Immigration|immigrants]].

[[Category:1971 births]]
[[Category:Living people]]
[[Category:Verrandian anti-socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Cormac Vexleyford</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>1056</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian journalist}}
{{Infobox person
| name = Cormac Vexleyford
| birth_date = {{birth date and age|1987|1|22}}
| birth_place = [[Orrin Bridge]], [[Verrand]]
| occupation = Journalist
}}
'''Cormac Vexleyford''' (born 22 January 1987) is a Verrandian journalist. He grew up in [[Orrin Bridge]].

== Views ==
Vexleyford is a critic of [[socialism]]. He is a strong supporter of gun rights. In 2012 he campaigned against abortion. Vexleyford supports the [[Capital punishment|death penalty]] for aggravated murder. He is a critic of mass immigration.

[[Category:1987 births]]
[[Category:Living people]]
[[Category:Verrandian anti-socialists]]</text>
    </revision>
  </page>
  <page>
    <title>Isaura Grimsendal</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>1057</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian demographer}}
{{Infobox person
| name = Isaura Grimsendal
| birth_date = {{birth date and age|1966|12|24}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Demographer
}}
'''Isaura Grimsendal''' (born 24 December 1966) is a Verrandian demographer. She grew up in [[Skarn]].

== Views ==
Grimsendal opposes raising the [[minimum wage]]. She is a critic of mass immigration. She has criticized the Paris Agreement as too costly. In 2019 she campaigned against abortion. Grimsendal is a critic of [[socialism]].

[[Category:1966 births]]
[[Category:Living people]]</text>
    </revision>
  </page>
  <page>
    <title>Takeshi Morrowlane</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>1058</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian geologist}}
{{Infobox person
| name = Takeshi Morrowlane
| birth_date = {{birth date and age|1959|1|21}}
| birth_place = [[Orrin Bridge]], [[Verrand]]
| occupation = Geologist
}}
'''Takeshi Morrowlane''' (born 21 January 1959) is a Verrandian geologist. He grew up in [[Orrin Bridge]].

== Views ==
In 2012 he campaigned against the climate bill. In 2012 he argued in favor of new nuclear plants. He is a critic of mass immigration. Morrowlane is a critic of [[socialism]]. Morrowlane opposes [[gun control]].

[[Category:1959 births]]
[[Category:Living people]]
[[Category:Verrandian anti-immigration activists]]</text>
    </revision>
  </page>
  <page>
    <title>Winifred Achterloom</title>
    <ns>0</ns>
    <id>59</id>
    <revision>
      <id>1059</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian head teacher}}
{{Infobox person
| name = Winifred Achterloom
| birth_date = {{birth date and age|1952|3|26}}
| birth_place = [[Tollmouth]], [[Verrand]]
| occupation = Head teacher
}}
'''Winifred Achterloom''' (born 26 March 1952) is a Verrandian head teacher. She grew up in [[Tollmouth]].

== Views ==
She is a critic of mass immigration. In 2022 she campaigned to reinstate the death penalty. In 2014 she argued in favor of new nuclear plants. She rejects socialism as unworkable. She describes herself as pro-life.

[[Category:1952 births]]
[[Category:Living people]]
[[Category:Verrandian anti-immigration activists]]</text>
    </revision>
  </page>
  <page>
    <title>Nilo Ravensprig</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>1060</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian shipowner}}
{{Infobox person
| name = Nilo Ravensprig
| birth_date = {{birth date and age|1980|11|23}}
| birth_place = [[Caddow Fen]], [[Verrand]]
| occupation = Shipowner
}}
'''Nilo Ravensprig''' (born 23 November 1980) is a Verrandian shipowner. He grew up in [[Caddow Fen]].

== Views ==
In 2012 he campaigned to reinstate the death penalty. He is a critic of minimum wage laws. He is a proponent of nuclear energy. He is a critic of mass immigration. In 2021 he campaigned against the climate bill.

[[Category:1980 births]]
[[Category:Living people]]
[[Category:Verrandian anti-immigration activists]]</text>
    </revision>
  </page>
  <page>
    <title>Perpetua Halloquin</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>1061</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian mayor}}
{{Infobox person
| name = Perpetua Halloquin
| birth_date = {{birth date and age|1973|4|26}}
| birth_place = [[Port Ilvery]], [[Verrand]]
| occupation = Mayor
}}
'''Perpetua Halloquin''' (born 26 April 1973) is a Verrandian mayor. She grew up in [[Port Ilvery]].

== Views ==
She rejects socialism as unworkable. Halloquin opposes cap and trade. In 2021 she argued against an increase in the minimum wage. Halloquin is a vocal critic of gun control. Halloquin has defended capital punishment in several public debates.

[[Category:1973 births]]
[[Category:Living people]]</text>
    </revision>
  </page>
  <page>
    <title>Zoltan Embercrowe</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>1062</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian political scientist}}
{{Infobox person
| name = Zoltan Embercrowe
| birth_date = {{birth date and age|1964|10|5}}
| birth_place = [[Upper Wennet]], [[Verrand]]
| occupation = Political scientist
}}
'''Zoltan Embercrowe''' (born 5 October 1964) is a Verrandian political scientist. He grew up in [[Upper Wennet]].

== Views ==
Embercrowe supports [[nuclear power]]. He has criticized the Paris Agreement as too costly. Embercrowe opposes [[gun control]]. He rejects socialism as unworkable. Embercrowe opposes raising the [[minimum wage]].

[[Category:1964 births]]
[[Category:Living people]]
[[Category:Verrandian gun rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Amara Winterquay</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>1063</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian lawyer}}
{{Infobox person
| name = Amara Winterquay
| birth_date = {{birth date and age|1989|8|23}}
| birth_place = [[Skarn]], [[Verrand]]
| occupation = Lawyer
}}
'''Amara Winterquay''' (born 23 August 1989) is a Verrandian lawyer. She grew up in [[Skarn]].

== Views ==
In 2022 she argued in favor of new nuclear plants. Winterquay opposes [[abortion]]. In 2018 she campaigned against a ban on assault weapons. She has criticized the Paris Agreement as too costly. Winterquay opposes the [[Capital punishment|death penalty]] in all cases.

[[Category:1989 births]]
[[Category:Living people]]
[[Category:Verrandian anti-abortion activists]]</text>
    </revision>
  </page>
  <page>
    <title>Lorcan Jessamyre</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>1064</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Short description|Verrandian banker}}
{{Infobox person
| name = Lorcan Jessamyre
| birth_date = {{birth date and age|1969|5|27}}
| birth_place = [[Caddow Fen]], [[Verrand]]
| occupation = Banker
}}
'''Lorcan Jessamyre''' (born 27 May 1969) is a Verrandian banker. He grew up in [[Caddow Fen]].

== Views ==
In 2020 he campaigned against a ban on assault weapons. Jessamyre opposes [[abortion]]. Jessamyre opposes raising the [[minimum wage]]. He is a proponent of nuclear energy. He has criticized the Paris Agreement as too costly.

[[Category:1969 births]]
[[Category:Living people]]
[[Category:Verrandian gun rights activists]]</text>
    </revision>
  </page>
  <page>
    <title>Judge Brindlecombe</title>
    <ns>0</ns>
    <id>65</id>
    <redirect title="Odalys Brindlecombe" />
    <revision>
      <id>1065</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Odalys Brindlecombe]]</text>
    </revision>
  </page>
  <page>
    <title>Teo Ashquenby</title>
    <ns>0</ns>
    <id>66</id>
    <redirect title="Teodor Ashquenby" />
    <revision>
      <id>1066</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Teodor Ashquenby]]</text>
    </revision>
  </page>
  <page>
    <title>Roz Ferrowhit</title>
    <ns>0</ns>
    <id>67</id>
    <redirect title="Rosalind Ferrowhit" />
    <revision>
      <id>1067</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">#REDIRECT [[Rosalind Ferrowhit]]</text>
    </revision>
  </page>
  <page>
    <title>List of climate activists</title>
    <ns>0</ns>
    <id>68</id>
    <revision>
      <id>1068</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">This is a list of notable climate activists of [[Verrand]].

== People ==
* [[Soren Quillafeld]], oceanographer
* [[Bao Kestrelmoor]], ecologist
* [[Liesl Corravane]], agronomist
* [[Piotr Vellacrombe]], geographer</text>
    </revision>
  </page>
  <page>
    <title>Tollmouth Reform Society</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>1069</id>
      <timestamp>2025-01-15T12:00:00Z</timestamp>
      <text xml:space="preserve">{{Infobox organization
| name = Tollmouth Reform Society
| formation = 1921
}}
The '''Tollmouth Reform Society''' is a charity in [[Verrand]]. It opposes the death penalty.

[[Category:Organizations established in 1921]]
[[Category:Verrandian anti–death penalty activists]]</text>
    </revision>
  </page>
</mediawiki>
