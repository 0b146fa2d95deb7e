/** What the page's JavaScript calls. TeaVM compiles this, and all that it reaches, to the page's script. */
@NullMarked
package deckline.player.script;

import org.jspecify.annotations.NullMarked;
