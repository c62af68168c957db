title: "Same side: UKP, within topic"
data: arguments/ukp-sentential
protocol: split
classes: [2]
pairs: {learn: 2000, test: 600, paths: [2, 3, 4], known: 0.2, overrule: true}
rows:
  - name: encoder
    family: tunable
    options:
      base: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
      rank: 0
      rate: 1.0e-4
      epochs: 2
      context: claim
  - {name: entailment base apart, family: tunable, options: &apart {epochs: 2, context: claim, apart: true}}
  - {name: "the same, linked pairs", family: tunable, options: *apart, linked: true}
