title: "Same side: ArgQ, cross-topic"
data: arguments/ibm-argq-rank-30k
protocol: split
classes: [2]
pairs: {learn: 600, test: 400, paths: [2, 3, 4], known: 0.2, overrule: true}
tests: {adversarial set: arguments/webis-sameside-adversarial}
rows:
  - name: encoder
    family: tunable
    options: &encoder
      base: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
      rank: 0
      rate: 1.0e-4
      epochs: 2
      context: claim
  - {name: texts apart, family: tunable, options: {<<: *encoder, apart: true}}
  - {name: entailment base apart, family: tunable, options: {epochs: 2, context: claim, apart: true}}
reference:
  2: {encoder: 0.57, "encoder, k=3": 0.64 (k not stated)}
