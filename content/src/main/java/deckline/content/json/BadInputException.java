package deckline.content.json;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;

/** Something that the user gave us cannot be used. The message is shown as it is, and names the place and cause. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** A failed file operation in plain words: {@code of("cannot read", path, e)}. */
    public static BadInputException of(String failure, Path path, IOException cause) {
        return new BadInputException(failure + " " + path + ": " + reason(cause), cause);
    }

    /** The cause alone. The JDK's messages for the commonest failures are only a path. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is in the way";
        } else if (failure instanceof NotDirectoryException) {
            return "it is not a folder";
        } else if (failure instanceof CharacterCodingException) {
            return "it is not UTF-8 text; save it as UTF-8";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
    }
}
