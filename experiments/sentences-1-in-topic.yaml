title: "Sentences: UKP, in-topic"
data: arguments/ukp-sentential
protocol: split
classes: [3, 2]
rows:
  - {name: topic's majority, family: bag, options: {method: topic-majority}}
  - {name: TF-IDF, family: bag, options: {method: logistic, features: ngrams, weighting: tfidf, balanced: true}}
  - {name: "TF-IDF, unbalanced", family: bag, options: {method: logistic, features: ngrams, weighting: tfidf}}
  - {name: BiLSTM, family: recurrent, options: {network: bilstm, epochs: 5}}
  - {name: BiCLSTM, family: recurrent, options: {network: biclstm, epochs: 5}}
  - {name: BiLSTM-KG, family: recurrent, options: {network: bilstm-kg, epochs: 5}}
  - name: CAM
    family: tunable
    options: &encoder
      base: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
      rank: 0
      rate: 1.0e-4
      epochs: 2
      context: none
  - {name: TACAM, family: tunable, options: &tacam {<<: *encoder, context: topic}}
  - {name: "TACAM, ArgQ first", family: tunable, options: *tacam, first: [arguments/ibm-argq-rank-30k]}
  - {name: TACAM on the entailment base, family: tunable, options: {epochs: 2, context: claim}}
reference:
  3: {TF-IDF: 0.58}
  2: {TF-IDF: 0.74}
