export { ANY_KEY, type Expression, type Primitive, subexpressions } from './expression/tree.js';
export { conditionOf, type Interpolation, interpolationsOf } from './expression/template.js';
