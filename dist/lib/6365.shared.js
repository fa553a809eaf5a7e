exports.id = 6365;
exports.ids = [6365];
exports.modules = {

/***/ 6365:
/***/ (function (module) {

let loaded;
const load = () => (loaded ??= require('./yaml.js'));
module.exports = {
  get Alias() { return load().Alias; },
  get CST() { return load().CST; },
  get Composer() { return load().Composer; },
  get Document() { return load().Document; },
  get Lexer() { return load().Lexer; },
  get LineCounter() { return load().LineCounter; },
  get Pair() { return load().Pair; },
  get Parser() { return load().Parser; },
  get Scalar() { return load().Scalar; },
  get Schema() { return load().Schema; },
  get YAMLError() { return load().YAMLError; },
  get YAMLMap() { return load().YAMLMap; },
  get YAMLParseError() { return load().YAMLParseError; },
  get YAMLSeq() { return load().YAMLSeq; },
  get YAMLWarning() { return load().YAMLWarning; },
  get isAlias() { return load().isAlias; },
  get isCollection() { return load().isCollection; },
  get isDocument() { return load().isDocument; },
  get isMap() { return load().isMap; },
  get isNode() { return load().isNode; },
  get isPair() { return load().isPair; },
  get isScalar() { return load().isScalar; },
  get isSeq() { return load().isSeq; },
  get parse() { return load().parse; },
  get parseAllDocuments() { return load().parseAllDocuments; },
  get parseDocument() { return load().parseDocument; },
  get stringify() { return load().stringify; },
  get visit() { return load().visit; },
  get visitAsync() { return load().visitAsync; },
};


/***/ })

};
;