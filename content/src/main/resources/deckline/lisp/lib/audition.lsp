;;; The cart that the studio auditions a machine with: the sound library, with no game around it.

(defconst EVENT-COUNT 0)
(defconst VALUE-COUNT 250)

(include "lib/sound.lsp")

(expose sound-play sound-raise store-input *sound-state*)
