package deckline.content.picture;

/**
 * A place where a game shows a picture, which a cart can fill with its own.
 *
 * @param key its name in a cart's file
 * @param width with the height, the largest picture that fits there
 * @param standard what the game shows unless the cart says otherwise
 */
public record PictureSlot(String key, String label, String help, int width, int height, Picture standard) {}
