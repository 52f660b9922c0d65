(comment) @comment
(field) @comment
(section (heading) @type)

(row (cell (name) @variable (value) @number))

; Zeros recede.
((row (cell (value) @_value) @comment)
  (#eq? @_value "0"))
