title: "Sentences: UKP, cross-topic"
data: arguments/ukp-sentential
protocol: cross-topic
folds: [gun control, school uniforms]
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
  - {name: TACAM on the entailment base, family: tunable, options: &entailment {epochs: 2, context: claim}}
  - name: entailment base, all topics
    family: tunable
    options: *entailment
    folds: [abortion, cloning, death penalty, gun control, marijuana legalization, minimum wage, nuclear energy, school uniforms]
  - {name: "TACAM, gun control", family: tunable, options: *tacam, folds: [gun control]}
  - {name: "entailment base, gun control", family: tunable, options: *entailment, folds: [gun control]}
  - {name: "TACAM on BERT-base, gun control", family: tunable, options: {base: google-bert/bert-base-uncased, epochs: 2, context: topic}, folds: [gun control]}
reference:
  3: {TF-IDF: 0.40 (all topics), "TACAM on BERT-base, gun control": 0.62 (all topics)}
  2: {TF-IDF: 0.59 (all topics)}
