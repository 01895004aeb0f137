root: true
extends: eslint:recommended
env: {browser: true, es6: true}
parserOptions: {ecmaVersion: 2018, sourceType: module}
rules:
  curly: error
  eqeqeq: error
  indent: [error, 4]
  max-len: [error, 120]
  no-eval: error
  no-implied-eval: error
  no-shadow: error
  no-var: error
  prefer-const: error
  quotes: [error, double]
  semi: error
  # Workers' text stays text.
  no-restricted-properties: [error, {property: innerHTML}, {property: outerHTML}, {property: insertAdjacentHTML}]
