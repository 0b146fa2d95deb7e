; Carrying a run across a cart swap in the deck's phase chain.

(page hot-swap errand)

; The phase chain holds a mark, the chain's fingerprint, a checksum of the rest, the state and the session.
(defconst SWAP-MARK 18754)
(defenum MARK-AT MARK-HIGH-AT PRINT-AT PRINT-HIGH-AT SUM-AT SUM-HIGH-AT SAVED-STATE-AT)
(defconst SAVED-SESSION-AT (+ SAVED-STATE-AT STATE-SIZE))

(defn word-at (blob at)
  (+ (blob-ref blob at) (* 256 (blob-ref blob (+ at 1)))))

(defn put-word (blob at word)
  (blob-set! blob at (mod word 256))
  (blob-set! blob (+ at 1) (div word 256)))

; Modulo a prime, so that no change to a single byte goes unseen.
(defn swap-checksum (saved)
  (let sum 1)
  (for (at SAVED-STATE-AT PHASE-CHAIN-BYTES)
    (set sum (mod (+ (* sum 31) (blob-ref saved at)) 65521)))
  sum)

(defn save-run ()
  (let saved (make-blob PHASE-CHAIN-BYTES))
  (copy-bytes *state* 0 saved SAVED-STATE-AT STATE-SIZE)
  (copy-bytes *session* 0 saved SAVED-SESSION-AT SESSION-SIZE)
  (put-word saved MARK-AT SWAP-MARK)
  (put-word saved PRINT-AT (word-at *chain* FINGERPRINT-AT))
  (put-word saved SUM-AT (swap-checksum saved))
  (save-phase-chain saved))

; Empties the phase chain if it holds a run of ours, and returns that run. Another cart's state is left alone.
(defn take-saved-run ()
  (let saved (saved-phase-chain))
  (when (and saved (= (blob-length saved) PHASE-CHAIN-BYTES) (= (word-at saved MARK-AT) SWAP-MARK))
    (save-phase-chain (make-blob PHASE-CHAIN-BYTES))
    saved))

; The run must be whole, on the same chain and tuning, and the one that any live contract asks for.
(defn resumable? (saved)
  (let index (word-at saved (+ SAVED-SESSION-AT MISSION-AT)))
  (and (= (word-at saved SUM-AT) (swap-checksum saved))
       (< index (chain-count))
       (= (word-at saved PRINT-AT) (word-at (vector-ref *chains* index) FINGERPRINT-AT))
       (or (not (contract-id)) (= index (mission)))))

(defn resume-run ()
  (let saved (take-saved-run))
  (cond ((not saved) nil)
        ((resumable? saved)
         (copy-bytes saved SAVED-STATE-AT *state* 0 STATE-SIZE)
         (copy-bytes saved SAVED-SESSION-AT *session* 0 SESSION-SIZE)
         (set *chain* (vector-ref *chains* (mission)))
         (open-run "RESUMED" "The run was restored from the phase chain."))
        (else
         (tell "" "The saved run was damaged or belongs to another contract. Starting fresh."))))

(defn hold-for-swap ()
  (save-run)
  (open-screen HOLD-SCREEN)
  (sound-event swap)
  (voice-beat cart-swap-lull)
  (voice-event hot-swap-prompt)
  (voice-moment hot-swap))

(defn release-hold ()
  (take-saved-run)
  (open-run "RESUMED" "The hold is off."))
