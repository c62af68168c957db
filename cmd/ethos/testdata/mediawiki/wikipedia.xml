<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
<!-- All of these people and their words are invented. -->
<page><title>Category:Abortion-rights activists</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>By country.
[[Category:Veldran abortion-rights activists]]</text></revision></page>
<page><title>Category:Veldran abortion-rights activists</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>This category and its parent contain each other.
[[Category:Abortion-rights activists]]</text></revision></page>
<page><title>Category:Anti-abortion activists</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>By country.</text></revision></page>
<page><title>Category:Former anti-abortion activists</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>They changed sides.
[[Category:Anti-abortion activists]]</text></revision></page>
<page><title>Category:Veldran pro-life activists</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>Only a search finds this one.</text></revision></page>
<page><title>Category:Veldran anti-abortion activists</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>From Veldra.
[[Category:Anti-abortion activists]]</text></revision></page>
<page><title>Ines Marlowe-Tadic</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Ines Marlowe-Tadic''' (born 1961) is a Veldran physician. She has long campaigned for legal abortion.
[[Category:1961 births]]
[[Category:Veldran abortion-rights activists]]
&lt;!-- wikibase_item=Q9001 --&gt;</text></revision></page>
<page><title>Ines Tadic</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>#REDIRECT [[Ines Marlowe-Tadic]]</text></revision></page>
<page><title>Petar Tadic</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>#REDIRECT [[Ines Marlowe-Tadic#Family]]</text></revision></page>
<page><title>Political positions of Ines Marlowe-Tadic</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>[[Ines Marlowe-Tadic]] has spoken on many matters.

== Justice ==
Marlowe-Tadic opposes the death penalty.</text></revision></page>
<page><title>Zoë Ångfors</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>{{Infobox person|image=Zoë_Ångfors 2019.jpg}}
'''Zoë Ångfors''' (born 1970) is a Veldran lawyer. She co-founded Ångfors &amp; Daughters &lt;ref&gt;A "firm".&lt;/ref&gt;.
[[Category:1970 births]]
[[Category:Veldran abortion-rights activists]]
&lt;!-- wikibase_item=Q9002 --&gt;</text></revision></page>
<page><title>Bram Oakhollow</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Bram Oakhollow''' (born 1975) is a Veldran teacher. His article is the longest of his side, though nobody quotes him. He taught in another town. He taught in another town. He taught in another town. He taught in another town. He taught in another town. He taught in another town. He taught in another town. He taught in another town. He taught in another town. He taught in another town. He taught in another town. He taught in another town.
[[Category:1975 births]]
[[Category:Veldran abortion-rights activists]]
&lt;!-- wikibase_item=Q9003 --&gt;</text></revision></page>
<page><title>Cleo Vantongeren</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Cleo Vantongeren''' (born 1980) is a Veldran nurse.
[[Category:1980 births]]
[[Category:Veldran abortion-rights activists]]</text></revision></page>
<page><title>Dov Pellingham</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Dov Pellingham''' (born 1955) is a Veldran writer.
[[Category:1955 births]]
[[Category:Abortion-rights activists]]
&lt;!-- wikibase_item=Q9999 --&gt;</text></revision></page>
<page><title>Veldran Choice League</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>{{Infobox organization}}
The '''Veldran Choice League''' is a charity.
[[Category:Veldran abortion-rights activists]]</text></revision></page>
<page><title>Tobias Renquist (senator)</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Tobias Renquist''' (born 1950) is a Veldran politician.
[[Category:1950 births]]
[[Category:Veldran anti-abortion activists]]
&lt;!-- wikibase_item=Q9004 --&gt;</text></revision></page>
<page><title>Tobias Renquist (singer)</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Tobias Renquist''' (born 1988) is a Veldran singer.
[[Category:1988 births]]
&lt;!-- wikibase_item=Q9005 --&gt;</text></revision></page>
<page><title>Tobias Renquist</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Tobias Renquist''' may be:
* [[Tobias Renquist (senator)]]
* [[Tobias Renquist (singer)]]
{{hndis}}
&lt;!-- disambiguation= --&gt;</text></revision></page>
<page><title>Hanne Quillfeather</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Hanne Quillfeather''' (born 1948) is a Veldran pastor.
[[Category:1948 births]]
[[Category:Veldran pro-life activists]]</text></revision></page>
<page><title>Captain Greymantle</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Captain Greymantle''' (born 1900) is a Veldran campaigner.
[[Category:1900 births]]
[[Category:Veldran anti-abortion activists]]
&lt;!-- wikibase_item=Q9006 --&gt;</text></revision></page>
<page><title>Wilma Strandqvist</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Wilma Strandqvist''' (born 1944) is a Veldran historian.
[[Category:1944 births]]
[[Category:Former anti-abortion activists]]</text></revision></page>
<page><title>List of anti-abortion activists</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>* [[Osk Brandvold]], farmer
* [[Petar Tadic]], engineer
* [[Nobody Written]], clerk

== Former ==
* [[Wilma Strandqvist]], historian</text></revision></page>
<page><title>Oskar Brandvold</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Oskar Brandvold''' (born 1939) is a Veldran farmer.
[[Category:1939 births]]</text></revision></page>
<page><title>Osk Brandvold</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>#REDIRECT [[Oskar Brandvold]]</text></revision></page>
<page><title>Lucan Ferreby</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Lucan Ferreby''' (born 1965) is a Veldran philosopher.
[[Category:1965 births]]
&lt;!-- wikibase_item=Q9007 --&gt;</text></revision></page>
<page><title>Mirela Dunmarrow</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Mirela Dunmarrow''' (born 1972) is a Veldran astronomer.
[[Category:1972 births]]
&lt;!-- wikibase_item=Q9008 --&gt;</text></revision></page>
<page><title>Edda Voss-Kearney</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Edda Voss-Kearney''' (born 1969) is a Veldran mayor. She ordered the dimming of streetlights in her town.
[[Category:1969 births]]</text></revision></page>
</mediawiki>
