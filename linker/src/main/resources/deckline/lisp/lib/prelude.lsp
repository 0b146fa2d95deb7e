;;; What every cart can use without including it. The linker drops whatever a cart does not reach.

(include "lib/control.lsp")
(include "lib/numbers.lsp")
(include "lib/fields.lsp")
(include "lib/lists.lsp")
(include "lib/data.lsp")
(include "lib/pages.lsp")
(include "lib/long-work.lsp")
(include "lib/working-set.lsp")
(include "lib/unpack.lsp")
