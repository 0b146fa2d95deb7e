@echo off
rem Deckline Studio's command line. With no command, it opens the studio.
"%~dp0runtime\bin\java.exe" -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED "@%~dp0app\window.options" -cp "%~dp0app\*" deckline.studio.Main %*
exit /b %ERRORLEVEL%
