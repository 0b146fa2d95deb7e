;;; The cart that the studio auditions a machine with: the sound library, with no game around it.

(defconst SOUND-VALUE-COUNT 253)

(include "lib/sound.lsp")

(expose sound-play sound-raise sound-set *sound-state*)
