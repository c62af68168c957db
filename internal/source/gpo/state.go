package gpo

import "strings"

// states has the name of each state and territory by its postal code.
var states = func() map[string]string {
	byCode := map[string]string{}
	for entry := range strings.SplitSeq(`AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado,
		CT Connecticut, DE Delaware, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois, IN Indiana, IA Iowa,
		KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts, MI Michigan, MN Minnesota,
		MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey,
		NM New Mexico, NY New York, NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon,
		PA Pennsylvania, RI Rhode Island, SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah,
		VT Vermont, VA Virginia, WA Washington, WV West Virginia, WI Wisconsin, WY Wyoming, AS American Samoa,
		DC District of Columbia, GU Guam, MP Northern Mariana Islands, PR Puerto Rico, VI Virgin Islands`, ",") {
		code, name, _ := strings.Cut(strings.TrimSpace(entry), " ")
		byCode[code] = name
	}
	return byCode
}()

// stateAt returns the state that s starts with, in any case.
func stateAt(s string) (state string) {
	for _, name := range states {
		if len(s) >= len(name) && len(name) > len(state) && strings.EqualFold(s[:len(name)], name) {
			state = name
		}
	}
	return state
}

// The offices of members. anyMember stands where the chamber is not known.
const (
	senator        = "Senator"
	representative = "Representative"
	anyMember      = "Member of Congress"
)

// seat is a member's credential.
func seat(office, state string) string {
	switch state {
	case "":
		return office
	case states["DC"], states["MP"], states["VI"]:
		return anyMember + " from the " + state
	case states["AS"], states["GU"], states["PR"]:
		return anyMember + " from " + state
	}
	return office + " from " + state
}
