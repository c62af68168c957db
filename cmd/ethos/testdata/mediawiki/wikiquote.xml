<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
<!-- All of these people and their words are invented. -->
<page><title>Ines Marlowe-Tadic</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''[[w:Ines Marlowe-Tadic|Ines Marlowe-Tadic]]''' (born 1961) is a Veldran physician.

== Quotes ==
* Abortion must stay safe and legal, because every woman has the right to choose her own future.
** Speech in Port Veldra (4 May 2011)
[[Category:1961 births]]
&lt;!-- wikibase_item=Q9001 --&gt;</text></revision></page>
<page><title>Zoë Ångfors</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''[[w:Zoë Ångfors|Zoë Ångfors]]''' (born 1970) is a Veldran lawyer.

== Quotes ==
* A law that nobody can read is a law that nobody can keep, and we have too many of them.
** Interview in ''The Veldran Post'' (2015)
[[Category:1970 births]]
&lt;!-- wikibase_item=Q9002 --&gt;</text></revision></page>
<page><title>Toby Renquist</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''[[w:Tobias Renquist (senator)|Toby Renquist]]''' (born 1950) is a Veldran politician.

== Quotes ==
* Every unborn child deserves the protection of the law, and I will vote to give it.
** Speech in the Senate (2003)
[[Category:1950 births]]
&lt;!-- wikibase_item=Q9004 --&gt;</text></revision></page>
<page><title>Lucan Ferreby</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Lucan Ferreby''' (born 1820) was a sailor, and no philosopher.

== Quotes ==
* The sea keeps no accounts, and forgives no debts that it has not written down.
** Letter to his sister (1851)
[[Category:1820 births]]</text></revision></page>
<page><title>Abortion</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''Abortion''' is the ending of a pregnancy.

== Quotes ==
* Those who would ban abortion must say whom they would put in prison for it.
** [[w:Lucan Ferreby|Lucan Ferreby]], lecture at Veldra College (1999)</text></revision></page>
<page><title>Mirela Dunmarrow</title><revision><timestamp>2026-01-05T10:00:00Z</timestamp><text>'''[[w:Mirela Dunmarrow|Mirela Dunmarrow]]''' (born 1972) is a Veldran astronomer.

== Quotes ==
* Our streetlights have stolen the stars from a whole generation, and we should switch them off.
** Lecture at the observatory (2018)
[[Category:1972 births]]
&lt;!-- wikibase_item=Q9008 --&gt;</text></revision></page>
</mediawiki>
