package wikidata

const human = "Q5"

// personLike are the classes whose members have names, birth dates or opinions
// as humans do.
var personLike = map[string]bool{
	"Q95074":    true, // fictional character
	"Q15632617": true, // fictional human
	"Q3658341":  true, // literary character
	"Q15773347": true, // film character
	"Q15773317": true, // television character
	"Q3375722":  true, // theatrical character
	"Q1114461":  true, // comics character
	"Q15711870": true, // animated character
	"Q1569167":  true, // video game character
	"Q21070568": true, // human who may be fictional
	"Q20643955": true, // human biblical figure
	"Q13002315": true, // legendary figure
	"Q4271324":  true, // mythical character
	"Q22988604": true, // mythological Greek character
	"Q178885":   true, // deity
	"Q22989102": true, // Greek deity
	"Q205985":   true, // goddess
	"Q10648343": true, // duo
	"Q9212979":  true, // musical duo
	"Q14073567": true, // sibling duo
	"Q1141470":  true, // double act
	"Q3046146":  true, // married couple
	"Q14756018": true, // twins
	"Q16979650": true, // sibling group
	"Q16334295": true, // group of humans
	"Q8436":     true, // family
	"Q215380":   true, // musical group
	"Q5741069":  true, // rock band
	"Q2088357":  true, // musical ensemble
	"Q641066":   true, // girl group
	"Q216353":   true, // boy band
	"Q16017119": true, // collective pseudonym
	"Q26401003": true, // individual animal
	"Q726":      true, // horse
	"Q144":      true, // dog
	"Q146":      true, // house cat
}

// occupations names the commonest occupations. A dump gives only their ids.
var occupations = map[string]string{
	"Q82955":    "politician",
	"Q36180":    "writer",
	"Q1650915":  "researcher",
	"Q1930187":  "journalist",
	"Q901":      "scientist",
	"Q15253558": "activist",
	"Q2306091":  "sociologist",
	"Q211236":   "celebrity",
	"Q37226":    "teacher",
	"Q4964182":  "philosopher",
	"Q1622272":  "university teacher",
	"Q121594":   "professor",
	"Q3400985":  "academic",
	"Q188094":   "economist",
	"Q201788":   "historian",
	"Q1238570":  "political scientist",
	"Q212980":   "psychologist",
	"Q4773904":  "anthropologist",
	"Q14467526": "linguist",
	"Q13418253": "philologist",
	"Q1234713":  "theologian",
	"Q170790":   "mathematician",
	"Q169470":   "physicist",
	"Q593644":   "chemist",
	"Q864503":   "biologist",
	"Q2374149":  "botanist",
	"Q350979":   "zoologist",
	"Q11063":    "astronomer",
	"Q520549":   "geologist",
	"Q901402":   "geographer",
	"Q3621491":  "archaeologist",
	"Q82594":    "computer scientist",
	"Q81096":    "engineer",
	"Q205375":   "inventor",
	"Q39631":    "physician",
	"Q774306":   "surgeon",
	"Q211346":   "psychiatrist",
	"Q186360":   "nurse",
	"Q40348":    "lawyer",
	"Q185351":   "jurist",
	"Q16533":    "judge",
	"Q193391":   "diplomat",
	"Q372436":   "statesperson",
	"Q212238":   "civil servant",
	"Q116":      "monarch",
	"Q3242115":  "revolutionary",
	"Q1476215":  "human rights activist",
	"Q15627169": "trade unionist",
	"Q12362622": "philanthropist",
	"Q47064":    "military personnel",
	"Q189290":   "military officer",
	"Q42603":    "priest",
	"Q250867":   "catholic priest",
	"Q611644":   "catholic bishop",
	"Q133485":   "rabbi",
	"Q219477":   "missionary",
	"Q43845":    "businessperson",
	"Q131524":   "entrepreneur",
	"Q806798":   "banker",
	"Q131512":   "farmer",
	"Q482980":   "author",
	"Q49757":    "poet",
	"Q6625963":  "novelist",
	"Q214917":   "playwright",
	"Q11774202": "essayist",
	"Q18814623": "autobiographer",
	"Q864380":   "biographer",
	"Q4853732":  "children's writer",
	"Q18844224": "science fiction writer",
	"Q15949613": "short story writer",
	"Q15980158": "non-fiction writer",
	"Q28389":    "screenwriter",
	"Q333634":   "translator",
	"Q4263842":  "literary critic",
	"Q1086863":  "columnist",
	"Q1607826":  "editor",
	"Q2516866":  "publisher",
	"Q182436":   "librarian",
	"Q33999":    "actor",
	"Q10800557": "film actor",
	"Q10798782": "television actor",
	"Q2259451":  "stage actor",
	"Q2405480":  "voice actor",
	"Q245068":   "comedian",
	"Q2526255":  "film director",
	"Q3282637":  "film producer",
	"Q578109":   "television producer",
	"Q947873":   "television presenter",
	"Q2722764":  "radio personality",
	"Q17125263": "youtuber",
	"Q4610556":  "model",
	"Q177220":   "singer",
	"Q488205":   "singer-songwriter",
	"Q753110":   "songwriter",
	"Q639669":   "musician",
	"Q36834":    "composer",
	"Q158852":   "conductor",
	"Q486748":   "pianist",
	"Q855091":   "guitarist",
	"Q2252262":  "rapper",
	"Q183945":   "record producer",
	"Q483501":   "artist",
	"Q1028181":  "painter",
	"Q1281618":  "sculptor",
	"Q33231":    "photographer",
	"Q644687":   "illustrator",
	"Q42973":    "architect",
	"Q5716684":  "dancer",
	"Q11900058": "explorer",
	"Q11631":    "astronaut",
	"Q2066131":  "athlete",
	"Q11513337": "athletics competitor",
	"Q937857":   "association football player",
	"Q628099":   "association football manager",
	"Q19204627": "american football player",
	"Q3665646":  "basketball player",
	"Q10871364": "baseball player",
	"Q11774891": "ice hockey player",
	"Q12299841": "cricketer",
	"Q10833314": "tennis player",
	"Q2309784":  "sport cyclist",
	"Q10843402": "swimmer",
	"Q11338576": "boxer",
	"Q10873124": "chess player",
}
