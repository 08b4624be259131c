# Gives a rulebook as it reads for one `version` of the rules. The file itself reads as the newest,
# since what only older versions have is inside a comment:
#
#     <!-- before version 2
#     The old rule.
#     -->
#     <!-- from version 2 -->
#     The new rule.
#     <!-- end -->

/^<!-- before version [0-9]+$/ { hidden = version >= $4; next }
/^<!-- from version [0-9]+ -->$/ { hidden = version < $4; next }
/^(-->|<!-- end -->)$/ { hidden = 0; next }
!hidden
