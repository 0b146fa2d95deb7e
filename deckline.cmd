@echo off
rem Runs Deckline Studio on Windows, building it first if a source file has changed.
setlocal
set "ROOT=%~dp0"
set "APP=%ROOT%target\app"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1 || (
  echo deckline: Java was not found: install JDK 17 or later, or point JAVA_HOME at one 1>&2
  exit /b 1
)

if not exist "%APP%\built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item target\app\built).LastWriteTime; $watched = Get-Item pom.xml, */pom.xml, */*/pom.xml, */src/main, */*/src/main, docs; exit [int][bool]($watched + ($watched | Where-Object PSIsContainer | Get-ChildItem -Recurse) | Where-Object LastWriteTime -gt $built)"
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1 || (
  echo deckline: Maven was not found: install it, and put its bin folder on the PATH 1>&2
  exit /b 1
)
echo Building Deckline Studio. This happens once after each change to its source. 1>&2
if exist "%APP%" rmdir /s /q "%APP%"
if exist "%ROOT%studio\target\lib" rmdir /s /q "%ROOT%studio\target\lib"
mkdir "%APP%"
type nul >"%APP%\started"
pushd "%ROOT%"
rem Maven keeps the classes and resources of deleted sources. A module is any folder with a pom.xml.
for /d %%M in (*) do call :clear_within "%%M"
rem The web player's script takes a while to compile, and is made of these sources alone.
set "SCRIPT=process-classes"
powershell -NoProfile -Command "$ErrorActionPreference = 'Stop'; Set-Location -LiteralPath $env:ROOT; $built = (Get-Item player\target\script\engine.js, player\target\script\built)[1].LastWriteTime; $watched = Get-Item pom.xml, psg-synth/pom.xml, engine/pom.xml, player/pom.xml, psg-synth/src/main, engine/src/main, player/src/main/java; exit [int][bool]($watched + ($watched | Where-Object PSIsContainer | Get-ChildItem -Recurse) | Where-Object LastWriteTime -gt $built)" >nul 2>&1
if not errorlevel 1 if exist player\target\script\engine.js set "SCRIPT=none"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip "-Dscript.phase=%SCRIPT%" --projects studio --also-make package >target\build.log 2>&1
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" (
  echo deckline: the build failed; its log is in "%ROOT%target\build.log" 1>&2
  exit /b 1
)
copy /y "%APP%\started" "%ROOT%player\target\script\built" >nul
copy /y "%ROOT%studio\target\lib\*" "%APP%" >nul
copy /y "%ROOT%studio\target\deckline.jar" "%APP%" >nul
ren "%APP%\started" built

:run
"%JAVA%" -XX:+UseSerialGC "@%ROOT%packaging\window.options" -jar "%APP%\deckline.jar" %*
exit /b %ERRORLEVEL%

:clear_within
pushd "%~1"
call :clear .
for /d %%N in (*) do call :clear "%%N"
popd
exit /b 0

:clear
if exist "%~1\pom.xml" if exist "%~1\target\classes" rmdir /s /q "%~1\target\classes"
exit /b 0
