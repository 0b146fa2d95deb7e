;;; The timed loop and the reference tone.

;; A pass of the inner loop is 10 evals, so the whole is 30 million. It yields so as not to starve the firmware.
(defconst LOOP-SLICES 300)
(defconst PASSES-A-SLICE 10000)
(defconst LOOP-EVALS 30000000)

;; How often each of the weights' trials is timed.
(defconst ROUNDS 7)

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

(defn measure-speed ()
  (let began (clock))
  (timed-loop)
  (let seconds (- (clock) began))
  (say 2 63 (if (< 0 seconds) (str "Done, in " seconds " seconds by the deck's own clock.") "Done.    "))
  (present)
  (unless (and (< 0 seconds) (survives? (fn () (show-weights 65 (time-trials ROUNDS) (/ seconds LOOP-EVALS)))))
    (say 2 65 "Leave timing.weights as they are: measuring them needs a clock, and 3500 free objects.")))

(defn run-speed-test ()
  (heading 2 59 "SPEED")
  (say 2 61 "Time how long RUNNING is shown. timing.evalsPerSecond = 30000000 ÷ the seconds.")
  (heading 2 68 "TONE")
  (say 2 70 (start-tone))
  (heading 2 63 "RUNNING")
  (present)
  ;; The exporter's own run measures memory, and counts the work of each trial once its code is loaded.
  (if (zero? (baseline BASE-OBJECTS)) (survives? (fn () (time-trials 2))) (measure-speed)))
