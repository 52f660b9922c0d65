// The syntax of hfi1stats output. Every line is some node, so the parser never enters error
// recovery, which would read "connect to host n1 port 22" as a counter.
module.exports = grammar({
  name: "hfi1stats",

  extras: () => [/[ \t\u00a0]/],

  rules: {
    source_file: ($) => repeat(choice($.header, $.section, $._line)),

    header: ($) => prec.right(repeat1(seq($.field, $._newline))),

    // One node a section keeps an edit local: a flat list of lines reparses a hundred times slower.
    section: ($) => prec.right(seq($.heading, repeat($._any), $._newline, repeat($._line))),

    _line: ($) => choice($.row, $.text, seq($.comment, $._newline), $._newline),

    row: ($) => seq($._cells, $._newline),

    // Any line that stops being a run of cells.
    text: ($) => seq(optional($._cells), choice($.name, seq($._not_a_cell, repeat($._any))), $._newline),

    _cells: ($) => choice($.cell, seq($._cells, $.cell)),
    cell: ($) => seq($.name, $.value),
    _not_a_cell: ($) => choice($.value, $._word, seq($.name, choice($.name, $._word))),
    _any: ($) => choice($.name, $.value, $._word),

    // Of two tokens of one length, the earlier one wins.
    heading: () => /Unit\d+:|Port\d+,\d+:|\+\d+(\.\d+)? seconds:/,
    field: () => /# ?[A-Za-z][A-Za-z ]*:[^\r\n]*/,
    comment: () => /#[^\r\n]*/,
    name: () => /[A-Za-z][A-Za-z0-9_/]*|Cce LATriggered|(Pio|SDma|Tx Egress) Reserved \d+/,
    value: () => /-?\d+K?/,
    _word: () => /[^ \t\u00a0\r\n]+/,
    _newline: () => /\r\n|\r|\n/,
  },
});
