sleep 600 &
echo $! > child.pid
wait
