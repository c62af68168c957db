title: "Thesis: cross-topic (its table 9)"
data: store
protocol: cross-topic
classes: [2]
rows:
  - {name: topic's majority, family: bag, options: {method: topic-majority}}
  - {name: SVM, family: bag, options: {method: svm, features: words, weighting: tfidf, balanced: true}, grid: {mask: [false, true]}}
  - {name: CNN, family: recurrent, options: {network: cnn, letters_only: true, epochs: 5}, balance: oversample}
  - name: setting A
    family: tunable
    balance: oversample
    options: &encoder
      base: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41
      rank: 0
      rate: 1.0e-4
      epochs: 2
      context: none
  - {name: setting B, family: tunable, balance: oversample, options: {<<: *encoder, context: term}}
  - {name: setting C, family: tunable, balance: oversample, options: {<<: *encoder, context: person}}
  - {name: entailment base, family: tunable, balance: oversample, options: {epochs: 2, context: claim}}
reference:
  2: {setting A: 0.58 ± 0.063, setting B: 0.61 ± 0.077, setting C: 0.59 ± 0.138}
