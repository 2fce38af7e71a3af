found = 0
for _ in range(int(input())):
    k = int(input().split()[1])
    found += input().count("A")
    print(found * k)
