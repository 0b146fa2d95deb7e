;;; The smallest cart with a voice: a key for each call, under ICE Breaker's signals.

(include "lib/voice.lsp")

(defn cart-init ()
  (voice-start)
  (keys-start)
  (voice-beat active-hack)
  (voice-status 1 "STATUS"))

(defn game-key (key gesture)
  (case key
    (KEY-1 (voice-event ice-crack :target "junk" :location "gate"))
    (KEY-2 (voice-moment capability-gap))
    (KEY-3 (voice-moment orient-silent))
    (KEY-4 (voice-say (str "key " key ".") "said."))))

(export cart-init)
