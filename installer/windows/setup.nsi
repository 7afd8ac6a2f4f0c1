# The installer. It writes only to the user's own folders and registry, and so needs no administrator.
# package.sh defines VERSION, BUILT and OUTPUT.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Interfile"
!define JOB_TYPE "Interfile.Job"

Name Interfile
OutFile "${OUTPUT}"
BrandingText "Interfile ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Interfile"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey CompanyName Interfile
VIAddVersionKey ProductName Interfile
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Interfile's installer"
VIAddVersionKey LegalCopyright "GNU General Public License, version 3 or later"

!define MUI_ICON "${BUILT}/installer/interfile.ico"
!define MUI_UNICON "${BUILT}/installer/interfile.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-metro.bmp"

!define MUI_DIRECTORYPAGE_TEXT_TOP "Interfile ${VERSION} is installed for you alone, so no administrator is needed."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Interfile is installed"
!define MUI_FINISHPAGE_TEXT "It is in the Start menu, and a double click opens a saved job. Its start page has samples to try."
!define MUI_FINISHPAGE_RUN "$INSTDIR\interfile.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Start Interfile"
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Interfile, its settings and the passwords that it has saved. Your tables, jobs and results stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

# Windows lets nobody write to a program that is running.
!macro RefuseWhileRunning program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${ExitDo}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Interfile is running. Close it, and try again." /SD IDCANCEL IDRETRY`
            Abort "Interfile is still running, so nothing was changed."
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RefuseWhileRunning interfile.exe
    !insertmacro RefuseWhileRunning interfile-cli.exe
    # The release that is there knows its own files.
    ${If} ${FileExists} "$INSTDIR\interfile.exe"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S /KEEP _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${BUILT}/package/Interfile/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    # The shortcut, and the program if it is started from here, work in this folder.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Interfile.lnk" "$INSTDIR\interfile.exe" "" "" 0 SW_SHOWNORMAL "" \
        "Merge, compare and reconcile tables"

    WriteRegStr HKCU "Software\Classes\.interfile" "" "${JOB_TYPE}"
    WriteRegStr HKCU "Software\Classes\${JOB_TYPE}" "" "Interfile job"
    WriteRegStr HKCU "Software\Classes\${JOB_TYPE}\DefaultIcon" "" '"$INSTDIR\interfile.exe",0'
    WriteRegStr HKCU "Software\Classes\${JOB_TYPE}\shell\open\command" "" '"$INSTDIR\interfile.exe" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${LISTING}" DisplayName Interfile
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\interfile.exe"
    WriteRegStr HKCU "${LISTING}" Publisher Interfile
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

# Those that ui/document/win32/keychain.cpp has stored.
Function un.ForgetPasswords
    System::Call 'advapi32::CredEnumerateW(w "Interfile/*", i 0, *i .r1, *p .r2) i .r0'
    ${If} $0 <> 0
        StrCpy $3 $2
        ${DoWhile} $1 > 0
            System::Call "*$3(p .r4)"
            System::Call "*$4(i, i .r5, p .r6)"
            System::Call "advapi32::CredDeleteW(p r6, i r5, i 0)"
            IntPtrOp $3 $3 + 8
            IntOp $1 $1 - 1
        ${Loop}
        System::Call "advapi32::CredFree(p r2)"
    ${EndIf}
FunctionEnd

Section Uninstall
    !insertmacro RefuseWhileRunning interfile.exe
    !insertmacro RefuseWhileRunning interfile-cli.exe
    !include "${BUILT}/package/removal.nsh"

    # An upgrade says /KEEP.
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /KEEP $1
    ${If} ${Errors}
        Delete "$INSTDIR\uninstall.exe"
        RMDir "$INSTDIR"
        Delete "$SMPROGRAMS\Interfile.lnk"
        DeleteRegKey HKCU "Software\Classes\.interfile"
        DeleteRegKey HKCU "Software\Classes\${JOB_TYPE}"
        DeleteRegKey HKCU "Software\Interfile"
        DeleteRegKey HKCU "${LISTING}"
        # Qt notes there the folder that a file dialog has last shown.
        DeleteRegKey HKCU "Software\QtProject\OrganizationDefaults\FileDialog"
        DeleteRegKey /ifempty HKCU "Software\QtProject\OrganizationDefaults"
        DeleteRegKey /ifempty HKCU "Software\QtProject"
        Call un.ForgetPasswords
        !insertmacro AnnounceFileTypes
    ${EndIf}
SectionEnd
