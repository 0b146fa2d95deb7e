; Carrying a run across a cart swap, in the deck's phase chain and the cart's save.

; A held run starts with these numbers, of three bytes each. The state, the session and the triggers follow.
(defenum HELD-CHECKSUM HELD-MARK HELD-MISSION HELD-FINGERPRINT HELD-NUMBERS)
(defconst HELD-STATE-AT (* 3 HELD-NUMBERS))
(defconst HELD-SESSION-AT (+ HELD-STATE-AT STATE-SIZE))
(defconst HELD-FIRED-AT (+ HELD-SESSION-AT SESSION-SIZE))
(defconst HELD-SIZE (+ HELD-FIRED-AT FIRED-BYTES))
(defconst SWAP-MARK 4539209)

(check-room HELD-SIZE PHASE-CHAIN-BYTES "bytes of state and session in the phase chain")

(definline held (run number)
  (triple-at run (* 3 number)))

(definline held! (run number value)
  (put-triple run (* 3 number) value))

(defn pack-run (run)
  (copy-bytes *state* 0 run HELD-STATE-AT STATE-SIZE)
  (copy-bytes *session* 0 run HELD-SESSION-AT SESSION-SIZE))

(defn unpack-run (run)
  (copy-bytes run HELD-STATE-AT *state* 0 STATE-SIZE)
  (copy-bytes run HELD-SESSION-AT *session* 0 SESSION-SIZE))

(defn save-run ()
  (let run (make-blob PHASE-CHAIN-BYTES))
  (pack-run run)
  (copy-bytes *fired* 0 run HELD-FIRED-AT FIRED-BYTES)
  (held! run HELD-MARK SWAP-MARK)
  (held! run HELD-MISSION (mission-key (mission)))
  (held! run HELD-FINGERPRINT (word-at *chain* CHAIN-FINGERPRINT))
  (held! run HELD-CHECKSUM (checksum-from run 3))
  (hold-run run))

(defn take-saved-run ()
  (take-run (fn (run) (and (= (blob-length run) PHASE-CHAIN-BYTES) (= (held run HELD-MARK) SWAP-MARK)))))

; The run must be whole, on the same chain and tuning, and begun under any contract that is live.
(defn resumable? (run index)
  (and index
       (= (held run HELD-CHECKSUM) (checksum-from run 3))
       (= (held run HELD-FINGERPRINT) (word-at (vector-ref *chains* index) CHAIN-FINGERPRINT))
       (or (not (contract-id)) (and (= index (mission)) (< 0 (blob-ref run (+ HELD-SESSION-AT CONTRACTED-AT)))))))

(defn resume-run ()
  (let run (take-saved-run))
  (let index (and run (mission-with-key (held run HELD-MISSION) (mission))))
  (cond ((not run) nil)
        ((resumable? run index)
         (unpack-run run)
         (mission! index)
         (start-triggers index)
         (copy-bytes run HELD-FIRED-AT *fired* 0 FIRED-BYTES)
         (contracted! (if (contract-id) 1 0))
         (use-chain (vector-ref *chains* index))
         (unless (drill?)
           (report-start index))
         (open-run (headline swap.resumed.headline "RESUMED") (echo swap.resumed "The run goes on where it was.")))
        (else
         ; A hint would cover the message.
         (set *hints* nil)
         (tell "" (echo swap.refused "The saved run was damaged or belongs to another contract. Starting fresh.")))))

(defn hold-for-swap ()
  (save-run)
  (open-screen HOLD-SCREEN)
  (voice-beat cart-swap-lull)
  (signal swap)
  (signal hot-swap-prompt)
  (signal hot-swap))

(defn release-hold ()
  (take-saved-run)
  (open-run (headline swap.resumed.headline "RESUMED") (echo swap.released "The hold is off.")))
