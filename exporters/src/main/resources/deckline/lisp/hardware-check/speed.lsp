;;; The timed loop and the reference tone.

;; A pass of the inner loop is 10 evals, so the whole is 30 million. It yields so as not to starve the firmware.
(defconst LOOP-SLICES 300)
(defconst PASSES-A-SLICE 10000)

;; 440 Hz if the chip's clock is 2 MHz. The period is written raw, since psg-tone would allow for the clock.
(defconst TONE-PERIOD 284)

(defn timed-loop ()
  (for (slice 0 LOOP-SLICES)
    (let pass 0)
    (while (< pass PASSES-A-SLICE) (set pass (+ pass 1)))
    (yield)))

(defn write-tone ()
  (psg-reg-write 0 (mod TONE-PERIOD 256))
  (psg-reg-write 1 (div TONE-PERIOD 256))
  (psg-reg-write 7 62)
  (psg-reg-write 8 12))

(defn start-tone ()
  (cond ((survives? write-tone)
         "The tone should be 440 Hz. sound.clockHz = its pitch × 4544. Any key stops it.")
        ((survives? (fn () (psg-tone 0 440 12)))
         "The tone comes from psg-tone, so it says nothing about the clock. Any key stops it.")
        (else "There is no call that plays a tone.")))

(defn stop-tone ()
  (or (survives? (fn () (psg-reg-write 8 0))) (survives? psg-silence)))

(defn run-speed-test ()
  (heading 2 60 "SPEED")
  (say 2 62 "Time how long RUNNING is shown. timing.evalsPerSecond = 30000000 ÷ the seconds.")
  (heading 2 67 "TONE")
  (say 2 69 (start-tone))
  (heading 2 64 "RUNNING")
  (present)
  (let began (clock))
  ;; The exporter's own run only measures memory.
  (unless (zero? (baseline BASE-OBJECTS)) (timed-loop))
  (let seconds (- (clock) began))
  (say 2 64 (if (< 0 seconds) (str "Done, in " seconds " seconds by the deck's own clock.") "Done.    ")))
