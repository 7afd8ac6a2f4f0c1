# shellcheck shell=bash disable=SC2154 # libraries.sh sets the names.
# With ICU, as on Debian, so that both systems know the same encodings. Debian strips the header that tablets need.
# The loops over rows are Interfile's own, so Qt gets the optimization that builds much sooner.

# MinGW frees a thread's variables before it runs their destructors (GCC's bug 83562), so this one must have none.
sed -i -E 's/^static thread_local (std::unique_ptr<.*>) jitStacks;/static thread_local auto\& jitStacks = *new \1;/' \
    ../source/src/corelib/text/qregularexpression.cpp
cmake_project ../source -DBUILD_SHARED_LIBS=ON -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DINPUT_opengl=no -DINPUT_openssl=no \
    -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG" \
    -DFEATURE_{icu,schannel,system_zlib,system_sqlite,sql_sqlite,sql_psql,sql_odbc}=ON \
    -DFEATURE_{dbus,tabletevent,vulkan,direct2d1_1,concurrent,xml,gif,jpeg,tuiotouch,networklistmanager}=OFF \
    -DFEATURE_{graphicsview,mdiarea,colordialog,fontdialog,printpreviewwidget,undoview,lcdnumber,dial}=OFF \
    -DPostgreSQL_INCLUDE_DIR="$prefix/include/postgresql"
