<?xml version="1.0" encoding="UTF-8"?>
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="article-commentary">
  <front>
    <journal-meta><journal-title-group><journal-title>Verrand Journal of Transport</journal-title></journal-title-group></journal-meta>
    <article-meta>
      <title-group><article-title>What ferry fares cost the islands</article-title></title-group>
      <contrib-group>
        <contrib contrib-type="author"><name><surname>Orrowdale</surname><given-names>Maelis</given-names></name><xref ref-type="aff" rid="a1"/></contrib>
        <contrib contrib-type="author"><name><surname>Fenwhistle</surname><given-names>Anders</given-names></name><xref ref-type="aff" rid="a1"/></contrib>
      </contrib-group>
      <aff id="a1">Department of Economics, Northsound College</aff>
      <pub-date pub-type="epub"><day>4</day><month>9</month><year>2024</year></pub-date>
      <self-uri xlink:href="https://journal.example.org/ferry-fares"/>
    </article-meta>
  </front>
  <body>
    <p>Ferry fares are unfair and harmful. In our survey of six islands, the poorest households spent a tenth of their income on crossings that they could not avoid, so we should abolish ferry fares.</p>
  </body>
</article>
