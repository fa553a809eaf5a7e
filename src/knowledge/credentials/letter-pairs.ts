// Written by scripts/train-letter-pairs.js.

/** A row for each letter; in it, the surprise of the word's end and then of a to z, as half bits in base 36. */
export const LETTER_PAIRS = [
  'w7a788acc8eca9a97f879abbifc', // start
  '7ka88ifbhbfc796eal686bcegcc', // a
  '87feh5lek6bf5gf7gq99c7oknbm', // b
  '96jbi6mo67d99ig5ijad7almoec', // c
  '47ghd4hik6khdhb7gmbbg9hildg', // d
  '5be98dccgcfcaa6hcf679fcgafe', // e
  '77ihg68hn4qm9le6oq9bb8jikcj', // f
  '49fii4hcb7rkad89fn9ad8kmohk', // g
  '55iik4mke7nkbdc6jk9e8cmjqdj', // h
  '8ac8a8aailkd9957cga87haighb', // i
  '66jmd3mkm6mikdb9jhk6cahfmmj', // j
  '57hcf5gej7pm7jc6gmb979hfpdk', // k
  '76fgb4ffj5ti7ed7gokba9ekq9l', // l
  '75ahd4jhs6oicbh76smchampmfj', // m
  '58j876d7h7medfc9glh86bditcg', // n
  '7eba8fddkdfd984d9n59a9aaijb', // o
  '86ifg6gkd8si7ig5an5b9aimmfk', // p
  'akhhkkkkigkkihkhhkfkk0kfkkk', // q
  '56hcc4eck6uedbc7gjba8aefocd', // r
  '49l9g6fic7ldcfg99jh85afiicf', // s
  '57neh5hk95ridff8fv8aa9khmai', // t
  '8aaac8bciabd786f9s677mgiheb', // u
  '94jhh3mcl6qkehd7kqcfgclkqai', // v
  '64hif5nh96pifp87fp89iepfi8e', // w
  '5ai8h7gkg7nnkcid4ljd4gnnlel', // x
  '2ad9haddiafeb9997oc9behaqkf', // y
  '75fdc4ldi6iedd89cjhdd8fap8d', // z
];
