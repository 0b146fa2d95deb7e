;;; The smallest cart with a voice: a key for each call, under ICE Breaker's signals.

(include "lib/voice.lsp")

(defvar *ice* 0)
(defvalue ice *ice*)
(defdetail ice "junk")

(defn cart-init ()
  (voice-start)
  (keys-start)
  (voice-beat active-hack)
  (voice-status 1 "STATUS"))

(defn game-key (key gesture)
  (case key
    (KEY-1 (signal ice-crack))
    (KEY-2 (signal capability-gap))
    (KEY-3 (signal orient-silent))
    (KEY-4 (voice-say (str "key " key ".") "said."))
    (KEY-5 (signal sweep))
    (KEY-6 (set-value trace (+ (reported trace) 40)))
    (KEY-7 (inc! *ice*))))

(export cart-init)
